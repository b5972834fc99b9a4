//! The one way in. The worker and `nile api` both pass a [`Request`] to [`handle`].
