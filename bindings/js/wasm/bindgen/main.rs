//! `bindgen MODULE.wasm FOLDER` writes the module there with its JavaScript glue and types.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("juegos").web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).omit_default_module_path(true).generate(folder)?)
}
