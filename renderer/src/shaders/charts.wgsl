// Draws the charts of the ground in view. The relief holds height, slope and how much the ground is torn;
// the zones hold how much town, water and wall there is; and the light holds colour and sight.

struct ChartQuad {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) shape: vec4f,
    @location(2) @interpolate(flat, either) detail: vec3f,
}

@vertex
fn relief_vertex(@builtin(vertex_index) index: u32) -> ChartQuad {
    let at = globals.chart.xy + (quad_corner(index) * 0.5 + 0.5) * globals.chart.zw;
    return ChartQuad(to_chart_clip(at), at, vec4f(), vec3f());
}

@fragment
fn relief_fragment(in: ChartQuad) -> @location(0) vec4f {
    let reach = vec2f(max(globals.terrain.z * 0.5, chart_grain()), 0.0);
    let east = terrain_height(in.at + reach.xy) - terrain_height(in.at - reach.xy);
    let north = terrain_height(in.at + reach.yx) - terrain_height(in.at - reach.yx);
    return vec4f(terrain_height(in.at), vec2f(east, north) / (reach.x * 2.0), 0.0);
}

// The distance between the swells of a pulse.
const SWELL = 120.0;
// And between the rings of a ripple.
const RING = 280.0;

// `PulseKind` in `hotcast-frame`.
const CRATER = 1.0;
const RIPPLE = 2.0;

// `circle` is its centre, radius and height, and `shape` its shape and its kind.
@vertex
fn pulse_vertex(@builtin(vertex_index) index: u32, @location(0) circle: vec4f, @location(1) shape: vec2f) -> ChartQuad {
    let at = circle.xy + quad_corner(index) * circle.z;
    return ChartQuad(to_chart_clip(at), at, circle, vec3f(shape, 0.0));
}

@fragment
fn pulse_fragment(in: ChartQuad) -> @location(0) vec4f {
    let offset = in.at - in.shape.xy;
    let r = length(offset) / in.shape.z;
    let outwards = offset / max(length(offset), 1.0);
    if in.detail.y == CRATER {
        // The game's is a quarter of a cosine's turn from its middle to its rim.
        let bowl = bearing(r / 4.0) * f32(r < 1.0);
        let slope = outwards * bowl.y * TAU / 4.0 / in.shape.z;
        return vec4f(vec3f(-bowl.x, slope) * in.shape.w, abs(in.shape.w) * bowl.x / 48.0);
    }
    let height = in.shape.w * ease(1.0, 0.5, r);
    if in.detail.y == RIPPLE {
        let wave = bearing(length(offset) / RING - in.detail.x);
        return vec4f(wave.y, outwards * wave.x * TAU / RING, 0.0) * height;
    }
    let number = floor(in.detail.x);
    let before = noise(offset / SWELL + number * vec2f(7.3, 3.7));
    let after = noise(offset / SWELL + (number + 1.0) * vec2f(7.3, 3.7));
    let swell = mix(before, after, ease(0.0, 1.0, fract(in.detail.x)));
    return vec4f(swell.x * 2.0 - 1.0, swell.yz * 2.0 / SWELL, 1.0 / 48.0) * vec4f(vec3f(height), abs(height));
}

const ZONE_BLUR = 56.0;

fn zone_blur(bounds: vec4f) -> vec2f {
    return max(min(vec2f(ZONE_BLUR), (bounds.zw - bounds.xy) * 0.6), vec2f(chart_grain()));
}

@vertex
fn zone_vertex(@builtin(vertex_index) index: u32, @location(0) bounds: vec4f, @location(1) channels: vec3f) -> ChartQuad {
    let blur = zone_blur(bounds);
    let corner = select(bounds.xy - blur, bounds.zw + blur, quad_corner(index) > vec2f(0.0));
    let at = within_chart(corner);
    return ChartQuad(to_chart_clip(at), at, bounds, channels);
}

// A blurred rectangle, which is a half on its edge. Two that abut add up to one with no seam.
@fragment
fn zone_fragment(in: ChartQuad) -> @location(0) vec4f {
    let width = zone_blur(in.shape) * 2.0;
    let share = saturate((in.at - in.shape.xy) / width + 0.5) - saturate((in.at - in.shape.zw) / width + 0.5);
    return vec4f(in.detail * share.x * share.y, 0.0);
}

@vertex
fn ground_light_vertex(@builtin(vertex_index) index: u32, @location(0) circle: vec3f, @location(1) color: vec3f) -> LightQuad {
    return light_quad(index, circle.xy, circle.z, color);
}

// Half the width of the soft edge of sight.
const SIGHT_EDGE = 90.0;
// The points of a line of sight at which the ground's level is looked at.
const SIGHT_STEPS = 20u;

// `box` is its centre and half its size, and `reach` its radius and its level.
@vertex
fn sight_vertex(@builtin(vertex_index) index: u32, @location(0) box: vec4f, @location(1) reach: vec2f) -> ChartQuad {
    let radius = max(reach.x, chart_grain() * 1.5 - min(box.z, box.w));
    let edge = min(max(SIGHT_EDGE, chart_grain()), (radius + min(box.z, box.w)) * 0.5);
    let corner = box.xy + quad_corner(index) * (box.zw + radius + edge);
    let at = within_chart(corner);
    return ChartQuad(to_chart_clip(at), at, box, vec3f(radius, edge, reach.y));
}

@fragment
fn sight_fragment(in: ChartQuad) -> @location(0) vec4f {
    let outside = abs(in.at - in.shape.xy) - in.shape.zw;
    let distance = length(max(outside, vec2f(0.0))) + min(max(outside.x, outside.y), 0.0);
    var sight = ease(in.detail.y, -in.detail.y, distance - in.detail.x);
    if REAL_MAP {
        for (var step = 0u; step < SIGHT_STEPS && sight > 0.0; step++) {
            let at = mix(in.at, in.shape.xy, f32(step) / f32(SIGHT_STEPS));
            sight *= f32(corner_sample(vec2i(round((at - globals.terrain.xy) / TILE))).w <= in.detail.z);
        }
    }
    return vec4f(vec3f(0.0), sight);
}
