//! The clock, and handing control back to the browser.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub async fn sleep(milliseconds: i32) {
    let timer = Promise::new(&mut |wake, _| {
        drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds))
    });
    let _ = JsFuture::from(timer).await;
}

pub fn after(milliseconds: i32, action: impl FnOnce() + 'static) {
    fn boxed(milliseconds: i32, action: Box<dyn FnOnce()>) {
        spawn(async move {
            sleep(milliseconds).await;
            action();
        });
    }
    boxed(milliseconds, Box::new(action));
}

/// Boxed, so that the page holds one copy of the executor's code rather than one for each task.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    spawn_local(Box::pin(task) as std::pin::Pin<Box<dyn Future<Output = ()>>>);
}
