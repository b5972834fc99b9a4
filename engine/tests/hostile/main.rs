//! `cargo bench --bench limits` measures the time and memory of the same requests.

mod requests;

use requests::Hostile;

/// What the browser's engine has.
const STACK_BYTES: usize = 1 << 20;

fn assert_answered(cases: fn() -> Vec<Hostile>) {
    let ask_all = move || {
        for Hostile { name, request, expected } in cases() {
            let response = nile::api::answer(&request.to_string(), &mut |_| {});
            assert!(response.contains(expected), "{name}: {response:.300}");
        }
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(ask_all).unwrap().join().unwrap();
}

#[test]
fn each_gets_an_answer_or_a_refusal_on_a_small_stack() {
    assert_answered(requests::quick);
}

#[test]
fn so_do_those_that_use_up_the_budget() {
    assert_answered(requests::slow);
}
