//! A right solution, for the adapter in src/bin to call.

#[derive(Default)]
pub struct Game {
    balls: Vec<u16>,
}

impl Game {
    pub fn roll(&mut self, pins: u16) {
        self.balls.push(pins);
    }

    pub fn score(&self) -> u16 {
        let mut total = 0;
        let mut rest = self.balls.as_slice();
        for _frame in 0..10 {
            total += rest[0] + rest[1];
            if rest[0] + rest[1] >= 10 {
                total += rest[2];
            }
            rest = &rest[if rest[0] == 10 { 1 } else { 2 }..];
        }
        total
    }
}
