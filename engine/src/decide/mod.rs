//! Comparison of two languages.
