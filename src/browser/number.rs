//! The browser can already print a float, which Rust would spend 8 KB of the download on.

/// With every digit, as JavaScript and spreadsheets read it.
pub fn in_full(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn no_digit_is_lost() {
        let written = [1e-60, 1.0 / 3.0, -7.0, f64::NEG_INFINITY].map(in_full);
        assert_eq!(written, ["1e-60", "0.3333333333333333", "-7", "-Infinity"]);
    }
}
