// Prints the layout of all that the released headers declare. It is built once with those and once with today's.
#include <mote_gl.h>
#include <stdio.h>

#define SIZE(type) printf(#type " has %zu bytes\n", sizeof(type))
#define MEMBER(type, name) \
    printf(#type "." #name " has %zu bytes at %zu\n", sizeof(((type*)0)->name), offsetof(type, name))
#define VALUE(name) printf(#name " is %d\n", (int)(name))
// It carries its own size, so members may be added at its end.
#define MAY_GROW(type) printf(#type " is aligned to %zu bytes\n", _Alignof(type))

int main(void) {
    SIZE(mote_status);
    VALUE(MOTE_OK);
    VALUE(MOTE_BAD_ARGUMENT);
    VALUE(MOTE_BAD_EFFECT);
    VALUE(MOTE_NOT_FOUND);
    VALUE(MOTE_OUT_OF_MEMORY);
    VALUE(MOTE_GRAPHICS_ERROR);

    SIZE(mote_error);
    MEMBER(mote_error, status);
    MEMBER(mote_error, message);

    SIZE(mote_vec3);
    MEMBER(mote_vec3, x);
    MEMBER(mote_vec3, y);
    MEMBER(mote_vec3, z);

    SIZE(mote_quat);
    MEMBER(mote_quat, x);
    MEMBER(mote_quat, y);
    MEMBER(mote_quat, z);
    MEMBER(mote_quat, w);

    SIZE(mote_color);
    MEMBER(mote_color, r);
    MEMBER(mote_color, g);
    MEMBER(mote_color, b);
    MEMBER(mote_color, a);

    MAY_GROW(mote_effect_def);
    MEMBER(mote_effect_def, def_size);
    MEMBER(mote_effect_def, path);
    MEMBER(mote_effect_def, text);
    MEMBER(mote_effect_def, text_size);
    MEMBER(mote_effect_def, read_image);
    MEMBER(mote_effect_def, context);

    SIZE(mote_texture);
    MEMBER(mote_texture, id);
    MEMBER(mote_texture, path);
    MEMBER(mote_texture, pixels);
    MEMBER(mote_texture, width);
    MEMBER(mote_texture, height);
    MEMBER(mote_texture, columns);
    MEMBER(mote_texture, rows);
    MEMBER(mote_texture, frames);
    MEMBER(mote_texture, is_premultiplied);

    MAY_GROW(mote_instance_def);
    MEMBER(mote_instance_def, def_size);
    MEMBER(mote_instance_def, max_events);
    MEMBER(mote_instance_def, parallel_for);
    MEMBER(mote_instance_def, context);

    SIZE(mote_counts);
    MEMBER(mote_counts, live);
    MEMBER(mote_counts, capacity);
    MEMBER(mote_counts, born);
    MEMBER(mote_counts, dropped);

    SIZE(mote_event_type);
    VALUE(MOTE_EVENT_DEATH);
    VALUE(MOTE_EVENT_COLLISION);

    SIZE(mote_event);
    MEMBER(mote_event, type);
    MEMBER(mote_event, emitter);
    MEMBER(mote_event, particle);
    MEMBER(mote_event, position);
    MEMBER(mote_event, velocity);
    MEMBER(mote_event, seconds);

    SIZE(mote_events);
    MEMBER(mote_events, events);
    MEMBER(mote_events, count);
    MEMBER(mote_events, missed);

    SIZE(mote_sprite);
    MEMBER(mote_sprite, position);
    MEMBER(mote_sprite, rotation);
    MEMBER(mote_sprite, width);
    MEMBER(mote_sprite, height);
    MEMBER(mote_sprite, frame);
    MEMBER(mote_sprite, life);
    MEMBER(mote_sprite, color);

    SIZE(mote_ribbon_point);
    MEMBER(mote_ribbon_point, position);
    MEMBER(mote_ribbon_point, width);
    MEMBER(mote_ribbon_point, tangent);
    MEMBER(mote_ribbon_point, along);
    MEMBER(mote_ribbon_point, color);
    MEMBER(mote_ribbon_point, joined);

    SIZE(mote_primitive);
    VALUE(MOTE_RIBBONS);
    VALUE(MOTE_SPRITES);
    VALUE(MOTE_SURFACE);

    SIZE(mote_facing);
    VALUE(MOTE_FACING_CAMERA);
    VALUE(MOTE_FACING_STRETCH);
    VALUE(MOTE_FACING_VELOCITY);
    VALUE(MOTE_FACING_PLANE);
    VALUE(MOTE_FACING_LAUNCH);

    SIZE(mote_blend);
    VALUE(MOTE_BLEND_ALPHA);
    VALUE(MOTE_BLEND_ADDITIVE);
    VALUE(MOTE_BLEND_MULTIPLY);
    VALUE(MOTE_BLEND_PREMULTIPLIED);
    VALUE(MOTE_BLEND_SUBTRACTIVE);
    VALUE(MOTE_BLEND_CUSTOM);

    SIZE(mote_factor);
    VALUE(MOTE_ZERO);
    VALUE(MOTE_ONE);
    VALUE(MOTE_SOURCE_COLOR);
    VALUE(MOTE_ONE_MINUS_SOURCE_COLOR);
    VALUE(MOTE_SOURCE_ALPHA);
    VALUE(MOTE_ONE_MINUS_SOURCE_ALPHA);
    VALUE(MOTE_DESTINATION_COLOR);
    VALUE(MOTE_ONE_MINUS_DESTINATION_COLOR);

    SIZE(mote_batch);
    MEMBER(mote_batch, primitive);
    MEMBER(mote_batch, emitter);
    MEMBER(mote_batch, count);
    MEMBER(mote_batch, sprites);
    MEMBER(mote_batch, ribbons);
    MEMBER(mote_batch, vectors);
    MEMBER(mote_batch, vertex_count);
    MEMBER(mote_batch, index_count);
    MEMBER(mote_batch, texture);
    MEMBER(mote_batch, texture_index);
    MEMBER(mote_batch, is_nearest);
    MEMBER(mote_batch, repeats);
    MEMBER(mote_batch, blends_frames);
    MEMBER(mote_batch, blend);
    MEMBER(mote_batch, source_factor);
    MEMBER(mote_batch, destination_factor);
    MEMBER(mote_batch, writes_depth);
    MEMBER(mote_batch, alpha_cutoff);
    MEMBER(mote_batch, softness);
    MEMBER(mote_batch, facing);
    MEMBER(mote_batch, stretch_seconds);
    MEMBER(mote_batch, rest_speed);
    MEMBER(mote_batch, normal);
    MEMBER(mote_batch, columns);
    MEMBER(mote_batch, rows);
    MEMBER(mote_batch, shine);

    SIZE(mote_picture);
    MEMBER(mote_picture, bloom);
    MEMBER(mote_picture, bloom_threshold);
    MEMBER(mote_picture, bloom_radius);
    MEMBER(mote_picture, history);

    SIZE(mote_camera);
    MEMBER(mote_camera, view);
    MEMBER(mote_camera, projection);

    SIZE(mote_vertex);
    MEMBER(mote_vertex, position);
    MEMBER(mote_vertex, u);
    MEMBER(mote_vertex, v);
    MEMBER(mote_vertex, color);

    MAY_GROW(mote_gl_view);
    MEMBER(mote_gl_view, def_size);
    MEMBER(mote_gl_view, camera);
    MEMBER(mote_gl_view, seconds);
    MEMBER(mote_gl_view, scene_depth);
    MEMBER(mote_gl_view, is_bare);
    return 0;
}
