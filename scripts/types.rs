//! Prints the TypeScript types of the core's calls and routes.

fn main() {
    print!("{}", sextant::app::typescript::generate());
}
