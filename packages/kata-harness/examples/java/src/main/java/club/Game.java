package club;

import java.util.ArrayList;
import java.util.List;

/** A solution to the Bowling Game Kata. Check its project with: tenpin-kata examples/java */
class Game {
  private final List<Integer> balls = new ArrayList<>();

  void roll(int pins) {
    balls.add(pins);
  }

  int getScore() {
    int total = 0;
    for (int frame = 0, at = 0; frame < 10; frame++) {
      int two = balls.get(at) + balls.get(at + 1);
      total += two >= 10 ? two + balls.get(at + 2) : two;
      at += balls.get(at) == 10 ? 1 : 2;
    }
    return total;
  }
}
