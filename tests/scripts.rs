//! Maps' scripts.
