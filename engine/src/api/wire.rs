//! How requests and responses travel: as JSON text, or as a worker's JavaScript values.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorKind, Op, Progress};

/// A request as it arrives.
pub trait Wire {
    type Response;

    /// The error says what is malformed.
    fn read<T: DeserializeOwned>(&self) -> Result<T, String>;
    fn write(response: &impl Serialize) -> Self::Response;
}

/// JSON in, and one line of JSON out.
impl Wire for &str {
    type Response = String;

    fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        serde_json::from_str(self).map_err(|error| error.to_string())
    }

    fn write(response: &impl Serialize) -> String {
        serde_json::to_string(response).expect("a response is plain data")
    }
}

pub(super) fn name(request: &impl Wire) -> Result<String, ApiError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with an op")]
    struct Named {
        op: String,
    }
    request.read().map(|Named { op }| op).map_err(|cause| refusal(&cause))
}

pub(super) fn run<R: Op, W: Wire>(
    request: &W,
    progress: &mut dyn FnMut(Progress),
) -> Result<W::Response, ApiError> {
    let request: R = request.read().map_err(|cause| refusal(&cause))?;
    Ok(W::write(&request.run(progress)?))
}

pub(super) fn refusal(cause: &str) -> ApiError {
    ApiError::new(ErrorKind::Request, format!("This is no request: {cause}."))
}

pub(super) fn write_error<W: Wire>(error: ApiError) -> W::Response {
    #[derive(Serialize)]
    struct Refusal {
        error: ApiError,
    }
    W::write(&Refusal { error })
}
