//! For each line of pin counts, such as "10 7 3 ...", this prints the game's score.

// Your library, src/lib.rs, by the package's name in Cargo.toml.
use bowling::Game;

fn main() {
    for line in std::io::stdin().lines() {
        let mut game = Game::default();
        for pins in line.unwrap().split_whitespace() {
            game.roll(pins.parse().unwrap());
        }
        println!("{}", game.score());
    }
}
