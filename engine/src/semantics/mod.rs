//! What Nile means.
