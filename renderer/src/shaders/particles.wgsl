// Draws particles as quads in the air, decals on the ground and lights on the chart.

// As in `layer.rs` and `texture.rs`.
const FLAME = 6u;
const FORM_CELLS = 24u;
const CELL_SIDE = 256.0;
const LAST_LEVEL = 5.0;

// How far a particle is brought towards the camera, so that it shows on the figure that it surrounds
// rather than inside it.
const NUDGE = 20.0;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    // Its colour and its white heart, each multiplied by its opacity.
    @location(1) color: vec3f,
    @location(2) heart_and_cover: vec2f,
    // The atlas's level, and 1 for a pack's texture.
    @location(3) @interpolate(flat, either) source: vec2f,
}

// `corner` is from -1 to 1, with y towards the picture's top. `extent` is the quad's longest half side.
fn painted(p: Particle, world: vec3f, corner: vec2f, extent: f32) -> Fragment {
    let opacity = opacity_of(p);
    let clip = to_clip(world);
    let cover = max(p.layer.cover, p.emitter.cover * p.layer.tinted);
    let glow = glow_at(world.xy);
    // Paint is lit, and light is not.
    let daylight = skylight(1.0) + sunlight() * 0.68 + glow.rgb * 0.6;
    // Weather falls between the fog and the camera.
    let fog = select(mix(0.4, 1.0, glow.a), 1.0, p.emitter.tile.x > 0.0);
    let color = color_of(p);
    let peak = max(max(color.r, color.g), max(color.b, 1e-3));
    // Glow lifts a colour's strongest channels most, or all that glows would be white.
    let hue = color / peak;
    let radiance = min(p.layer.glow, 1.0) + max(p.layer.glow - 1.0, 0.0) * hue * hue * hue;
    let light = mix(radiance, daylight, ease(0.7, 1.0, cover)) * fog * opacity;
    let heart = luminance(light) * ease(0.2, 0.8, peak);

    let pixels = extent * 2.0 * globals.focal_length / max(to_clip(lifted(p.emitter.anchor)).w, 1.0);
    let level = clamp(log2(CELL_SIDE / max(pixels, 1.0)) - 0.3, 0.0, LAST_LEVEL);
    // Keeping a texel from the cell's edge keeps its neighbours out.
    let inside = corner * vec2f(1.0, -1.0) * (0.5 - exp2(ceil(level)) * 0.5 / CELL_SIDE) + 0.5;
    let cell = grid_cell(p.layer.cell, ATLAS_COLUMNS);
    let at = (cell + inside) * CELL_SIDE / vec2f(textureDimensions(atlas));
    let shown = select(vec4f(2.0, 2.0, 2.0, 1.0), clip, p.alive > 0.0);
    return Fragment(shown, at, color * light, vec2f(heart, cover * opacity), vec2f(level, f32(p.layer.cell >= FORM_CELLS)));
}

@vertex
fn particle_vertex(@builtin(vertex_index) index: u32, id: ParticleId) -> Fragment {
    var corner = quad_corner(index);
    let end = corner.y * 0.5 + 0.5;
    let p = particle(id, end);
    let size = size_of(p);
    let lie = p.layer.lie;
    var at = lifted(whereabouts(p, p.progress));
    var nudge = NUDGE * p.emitter.scale;
    var extent = size;

    if lie <= LEVEL {
        let offset = rotated(corner, bearing(turns_of(p))) * size;
        if lie == FACING {
            at += RIGHT * offset.x + globals.up * offset.y;
            // Far enough that the ground does not cut it.
            nudge += size * 0.8;
            // Flames cannot be turned to tell them apart, so half are mirrored.
            corner.x *= select(1.0, -1.0, p.layer.cell == FLAME && p.spare.z > 0.5);
        } else {
            at += vec3f(rotated(vec2f(offset.y, -offset.x), p.emitter.facing), 0.0);
            nudge = 0.0;
        }
    } else {
        var along = ZENITH;
        if lie == UPRIGHT {
            at.z += p.emitter.feet - p.emitter.anchor.z;
            nudge += size * 0.5;
        } else {
            along = -course(p);
        }
        let side = cross(along, at - globals.eye) + RIGHT * 1e-3;
        let length = select(length_of(p), 0.0, lie == RIBBON);
        at += along * length * end - normalize(side) * size * corner.x;
        extent = max(size, length * 0.25);
        corner.y = select(corner.y, p.progress * 2.0 - 1.0, lie == RIBBON);
        nudge *= f32(lie != RIBBON);
    }
    return painted(p, nearer(at, nudge), corner, extent);
}

@vertex
fn decal_vertex(@builtin(vertex_index) index: u32, id: ParticleId) -> Fragment {
    let corner = drape_corner(index);
    let p = particle(id, 0.0);
    let size = size_of(p);
    let offset = rotated(vec2f(corner.y, -corner.x), rotated(bearing(turns_of(p)), p.emitter.facing)) * size;
    let at = lifted(vec3f(whereabouts(p, p.progress).xy + offset, 0.0));
    return painted(p, clear_of_ground(at, size), corner, size);
}

// A form's texel holds how much of the colour and how much white it has, and then its opacity.
@fragment
fn particle_fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSampleLevel(atlas, atlas_sampler, in.at, in.source.x);
    let color = mix(in.color * texel.r + in.heart_and_cover.x * texel.g, in.color * texel.rgb, in.source.y);
    return vec4f(color, in.heart_and_cover.y * texel.a);
}

@vertex
fn light_vertex(@builtin(vertex_index) index: u32, id: ParticleId) -> LightQuad {
    let p = particle(id, 0.0);
    let at = whereabouts(p, p.progress);
    let size = size_of(p);
    // A light that is high up reaches less of the ground.
    let strength = opacity_of(p) * p.layer.glow * ease(1.6, 0.3, at.z / max(size, 1.0));
    return light_quad(index, at.xy, size, color_of(p) * strength);
}
