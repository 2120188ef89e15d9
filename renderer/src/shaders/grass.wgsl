// Tufts of three blades, one for each cell of a grid that covers the charts.

struct Blade {
    @builtin(position) position: vec4f,
    @location(0) color: vec3f,
}

@vertex
fn grass_vertex(@builtin(vertex_index) index: u32) -> Blade {
    let tuft = index / 9u;
    let blade = f32(index / 3u % 3u) - 1.0;
    let corner = index % 3u;
    let middle = floor((globals.chart.xy + globals.chart.zw / 2.0) / globals.tuft_spacing);
    let cell = middle + grid_cell(tuft, globals.tufts.x) - vec2f(globals.tufts / 2u);
    let random = corner_hashes(cell * 2.0);
    let root = (cell + random.xy) * globals.tuft_spacing;
    let here = site(root);

    let drift = noise(root / 260.0 + 77.0).x;
    let is_soil = here.wear < BARE - 0.07 && here.zones.y < 0.1 && here.normal.z > 0.7;
    let grows = is_soil && random.z + drift > 0.85 && beyond_edge(root) < -16.0;
    let size = select(0.0, globals.tuft_size * (0.45 + 0.6 * random.z), grows);

    // In a drift of flowers, some tufts are a bloom instead: two triangles of petals, and a heart.
    let is_bloom = drift > 0.66 + random.w * 0.4;
    let is_heart = blade == 1.0;
    let wind = sin(globals.time * 1.7 + root.x * 0.011 + root.y * 0.007) * 2.5;
    let base = vec3f(blade * 4.0 + f32(corner) * 6.0 - 3.0, 0.0, 0.0);
    let tip = vec3f(blade * (7.0 + random.x * 8.0) + wind + random.y * 8.0 - 4.0, 0.0, 26.0 - abs(blade) * 8.0);
    let petal = bearing(f32(corner) / 3.0 + blade / 6.0 + random.x) * select(6.0, 3.0, is_heart) + wind * 0.4;
    let clip = to_clip(here.world + select(select(base, tip, corner == 2u), vec3f(petal, 9.0), is_bloom) * size);

    let petals = select(vec3f(0.72, 0.72, 0.66), vec3f(0.52, 0.48, 0.76), noise(root / 700.0).x > 0.5);
    let leaf = here.grass * select(vec3f(0.92), vec3f(1.5, 1.42, 1.15), corner == 2u);
    let paint = select(leaf, select(petals, vec3f(0.8, 0.62, 0.15), is_heart), is_bloom);
    let sun = here.sun * shadow_tap(on_shadow_map(here.world + ZENITH * 8.0));
    return Blade(clip, ground_color(paint, skylight(1.0) + sunlight() * sun, here.glow) * vignette(clip));
}

@fragment
fn grass_fragment(in: Blade) -> @location(0) vec4f {
    return vec4f(in.color, 1.0);
}
