line
- Delay - 
active: true
lowMin: 0
lowMax: 10
- Duration - 
lowMin: 500
lowMax: 900
- Count - 
min: 2
max: 30
- Emission - 
lowMin: 0
lowMax: 1
highMin: 50
highMax: 90
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Life - 
lowMin: 0
lowMax: 1
highMin: 400
highMax: 800
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
independent: true
- Life Offset - 
active: true
lowMin: 0
lowMax: 1
highMin: 5
highMax: 9
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- X Offset - 
active: true
lowMin: 0
lowMax: 1
highMin: 1
highMax: 2
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Y Offset - 
active: false
- Spawn Shape - 
shape: line
- Spawn Width - 
lowMin: 0
lowMax: 1
highMin: 9
highMax: 20
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Spawn Height - 
lowMin: 0
lowMax: 1
highMin: 5
highMax: 5
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- X Scale - 
lowMin: 0
lowMax: 1
highMin: 20
highMax: 30
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Y Scale - 
active: true
lowMin: 0
lowMax: 1
highMin: 9
highMax: 9
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Velocity - 
active: true
lowMin: 0
lowMax: 1
highMin: 30
highMax: 90
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Angle - 
active: true
lowMin: 0
lowMax: 1
highMin: 30
highMax: 90
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Rotation - 
active: true
lowMin: 0
lowMax: 1
highMin: 30
highMax: 90
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Wind - 
active: true
lowMin: 0
lowMax: 1
highMin: 30
highMax: 90
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Gravity - 
active: true
lowMin: 0
lowMax: 1
highMin: 30
highMax: 90
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Tint - 
colorsCount: 3
colors0: 1
colors1: 0.5
colors2: 0
timelineCount: 1
timeline0: 0
- Transparency - 
lowMin: 0
lowMax: 1
highMin: 1
highMax: 1
relative: false
scalingCount: 2
scaling0: 1
scaling1: 0.5
timelineCount: 2
timeline0: 0
timeline1: 1
- Options - 
attached: false
continuous: true
aligned: false
additive: true
behind: false
premultipliedAlpha: false
spriteMode: single
- Image Paths - 
dot.png

