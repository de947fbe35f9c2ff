// Plays an effect for two seconds with no window, and prints what a renderer would draw.
//     cc play.c $(pkg-config --cflags --libs mote) -o play && ./play campfire.pr4
#include <mote.h>
#include <stdio.h>

int main(int argc, char** argv) {
    mote_effect_def def = MOTE_EFFECT_DEF;
    def.path = argc > 1 ? argv[1] : "campfire.pr4";
    mote_error error;
    mote_effect* effect = mote_load_effect(&def, &error);
    mote_instance* instance = effect ? mote_create_instance(effect, NULL, &error) : NULL;
    if (!instance) {
        fprintf(stderr, "%s\n", error.message);
        mote_destroy_effect(effect);
        return 1;
    }

    for (int frame = 1; frame <= 100; ++frame) {
        mote_move(instance, (mote_vec3){0.01F * (float)frame, 0, 0});
        mote_update(instance, 1.0 / 50);
    }

    mote_build_batches(instance, (mote_vec3){0, 0, -1});
    const mote_batch* batch;
    for (int i = 0; (batch = mote_get_batch(instance, i)) != NULL; ++i) {
        printf("%s: %zu triangles\n", mote_get_emitter_name(effect, batch->emitter), batch->index_count / 3);
    }

    mote_destroy_instance(instance);
    mote_destroy_effect(effect);
    return 0;
}
