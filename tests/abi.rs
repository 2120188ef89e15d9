//! The promise that packs outlast releases.
