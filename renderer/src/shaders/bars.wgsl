// Life and mana bars, snapped to whole pixels so that they stay crisp.

const HEALTHY = vec3f(0.30, 0.86, 0.28);
const HURT = vec3f(0.98, 0.80, 0.18);
const DYING = vec3f(0.95, 0.22, 0.16);
const MANA = vec3f(0.36, 0.62, 1.0);
const BACKING = vec4f(0.02, 0.025, 0.03, 0.8);

struct Bar {
    @location(0) at: vec3f,
    @location(1) width: f32,
    @location(2) life: f32,
    @location(3) mana: f32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // Pixels from the top left corner inside the border.
    @location(0) at: vec2f,
    // The width, and the heights of life and mana.
    @location(1) @interpolate(flat, either) size: vec3f,
    @location(2) @interpolate(flat, either) shares: vec2f,
}

@vertex
fn bar_vertex(@builtin(vertex_index) index: u32, bar: Bar) -> Fragment {
    let width = round(bar.width);
    let life = round(clamp(width / 12.0, 2.0, globals.size.y / 160.0 + 2.0));
    let mana = select(0.0, round(life * 0.6), bar.mana >= 0.0);
    let inside = vec2f(width, life + mana + sign(mana));
    let at = (quad_corner(index) * 0.5 + 0.5) * (inside + 2.0) - 1.0;

    let clip = to_clip(bar.at);
    let anchor = (clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5) * globals.size;
    let pixel = round(anchor - inside * vec2f(0.5, 1.0)) + at;
    let position = target_to_clip(pixel / globals.size, 0.0);
    return Fragment(position, at, vec3f(width, life, mana), vec2f(bar.life, bar.mana));
}

@fragment
fn bar_fragment(in: Fragment) -> @location(0) vec4f {
    let is_life = in.at.y < in.size.y + 0.25;
    let down = select((in.at.y - in.size.y - 1.0) / max(in.size.z, 1.0), in.at.y / in.size.y, is_life);
    let filled = ceil(select(in.shares.y, in.shares.x, is_life) * in.size.x);
    if down < 0.0 || down > 1.0 || in.at.x < 0.0 || in.at.x > filled {
        return BACKING;
    }
    let life = mix(mix(DYING, HURT, ease(0.2, 0.4, in.shares.x)), HEALTHY, ease(0.5, 0.7, in.shares.x));
    return vec4f(select(MANA, life, is_life) * (1.05 - 0.3 * down), 1.0);
}
