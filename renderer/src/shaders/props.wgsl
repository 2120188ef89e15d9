// Draws particles that are meshes. They cannot fade, so they grow and shrink instead.

fn placed(p: Particle, vertex: Vertex) -> Point {
    let grown = ease(0.0, 1.0, vigour(p, 0.2));
    let size = mix(p.layer.size.x, p.layer.size.y, travel(p, p.progress)) * varied(p, p.random.w * 0.6) * p.emitter.scale;
    let scale = vec3f(size, size, select(size, length_of(p) / 2.0, p.layer.length > 0.0));
    var point = Point(vertex.position * scale * grown, normalize(vertex.normal / max(scale, vec3f(1e-3))));
    var at = whereabouts(p, p.progress);

    var axis = ZENITH;
    var ahead = vec3f(p.emitter.facing, 0.0);
    switch p.layer.lie {
        case FACING: {
            let tumble = normalize(p.spare.xyz - vec3f(0.5, 0.5, 0.501));
            point = turned(point, vec3f(0.0), tumble, (turns_of(p) + p.random.x) * TAU);
        }
        case UPRIGHT: {
            // It stands on the ground, and the more it is scattered the further it leans outwards.
            ahead = vec3f(heading(p, p.progress), 0.0);
            axis = normalize(ZENITH + ahead * p.layer.scatter * (0.3 + p.spare.x));
            point.at.z += scale.z * grown * 0.55;
            at.z += p.emitter.feet - p.emitter.anchor.z;
        }
        case STREAK, TRAILING: {
            axis = course(p);
            ahead = vec3f(-p.emitter.facing.y, p.emitter.facing.x, 0.01);
        }
        default: { ahead = vec3f(heading(p, p.progress), 0.0); }
    }
    if p.layer.lie != FACING {
        point = turned(point, vec3f(0.0), ZENITH, turns_of(p) * TAU);
    }
    let side = normalize(cross(axis, ahead));
    let frame = mat3x3f(cross(side, axis), side, axis);
    return Point(lifted(at) + frame * point.at, frame * point.normal);
}

fn aloft(p: Particle) -> f32 {
    return max(p.emitter.feet, 0.0);
}

@vertex
fn prop_vertex(id: ParticleId, vertex: Vertex) -> Lit {
    let p = particle(id, 0.0);
    var skin = surface(vertex, color_of(p));
    skin.emission += max(p.layer.glow - 1.0, 0.0);
    skin.polish = max(skin.polish, saturate(skin.emission * 4.0));
    return lit(placed(p, vertex), aloft(p), skin, 1.0);
}

@vertex
fn prop_shadow_vertex(id: ParticleId, vertex: Vertex) -> @builtin(position) vec4f {
    let p = particle(id, 0.0);
    return to_shadow_clip(caster(placed(p, vertex).at, aloft(p)));
}
