//! The network's weights. A native program holds them. A browser downloads them apart from the
//! engine, so that a plain sentence need not wait for them.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, ValueOrView, op_registry};

pub(super) type Fallible<T> = Result<T, Box<dyn Error>>;

pub(super) struct Network {
    model: &'static Model,
    thread: Arc<ThreadPool>,
}

static MODEL: OnceLock<Model> = OnceLock::new();
static WAS_MISSED: AtomicBool = AtomicBool::new(false);

/// Takes the ONNX file that training writes. Once there are weights, further ones are ignored.
pub fn install(file: Vec<u8>) -> Result<(), String> {
    if MODEL.get().is_none() {
        _ = MODEL.set(load(file).map_err(|error| error.to_string())?);
    }
    Ok(())
}

/// Whether a request since the last call needed weights that were not there. Its response must
/// then be dropped, and the request made again, so that no result depends on what has loaded.
pub fn was_missed() -> bool {
    WAS_MISSED.swap(false, Ordering::Relaxed)
}

/// The job gets a thread of its own. A caller in a pool of threads would otherwise take on further
/// work while it waits, and could then wait for itself.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn with_network<T: Send>(job: impl FnOnce(&Network) -> T + Send) -> Option<T> {
    let file = include_bytes!("../../../weights/network.onnx");
    let model = || MODEL.get_or_init(|| load(file.to_vec()).expect("the tests read this file"));
    let done = std::thread::scope(|scope| scope.spawn(|| Network::work(model(), job)).join());
    Some(done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

#[cfg(target_arch = "wasm32")]
pub(super) fn with_network<T: Send>(job: impl FnOnce(&Network) -> T + Send) -> Option<T> {
    WAS_MISSED.fetch_or(MODEL.get().is_none(), Ordering::Relaxed);
    Some(Network::work(MODEL.get()?, job))
}

fn load(file: Vec<u8>) -> Fallible<Model> {
    // The linker drops the operators that are not named.
    let operators = op_registry!(
        Add,
        Cast,
        Concat,
        ConstantOfShape,
        Gather,
        LSTM,
        LayerNormalization,
        LogSoftmax,
        MatMul,
        Mul,
        ReduceMean,
        ReduceSum,
        Relu,
        Reshape,
        Shape,
        Sigmoid,
        Softmax,
        Split,
        Tanh,
        Transpose,
        Unsqueeze
    );
    Ok(ModelOptions::with_ops(operators).prepack_weights(true).load(file)?)
}

impl Network {
    /// The products are too small to gain from a second thread.
    fn work<T: Send>(model: &'static Model, job: impl FnOnce(&Self) -> T + Send) -> T {
        let network = Self { model, thread: Arc::new(ThreadPool::with_num_threads(1)) };
        network.thread.run(|| job(&network))
    }

    /// Runs as much of the graph as these outputs need.
    pub fn run<const N: usize>(
        &self,
        inputs: Vec<(&str, ValueOrView)>,
        outputs: [&str; N],
    ) -> Fallible<[Value; N]> {
        let inputs = inputs.into_iter().map(|(name, value)| Ok((self.model.node_id(name)?, value)));
        let outputs =
            outputs.iter().map(|name| self.model.node_id(name)).collect::<Result<Vec<_>, _>>()?;
        let options = RunOptions::default().with_thread_pool(Some(self.thread.clone()));
        let values = self.model.run(inputs.collect::<Fallible<_>>()?, &outputs, Some(options))?;
        Ok(values.try_into().map_err(|_| "an output is missing")?)
    }
}
