//! Integration tests: the real binary, loading real libraries.

mod support;
mod window;
