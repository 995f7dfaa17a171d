/** What was tried and made in some frames, from which a bowler's rates come. */
export class Attempts {
  frames = 0;
  /** Frames with no strike or spare. */
  opens = 0;
  strikes = 0;
  spares = 0;
  /** Balls at a full rack, each a chance of a strike. */
  firstBalls = 0;
  firstBallPins = 0;
  /** Balls at what a first ball left, each a chance of a spare. */
  secondBalls = 0;

  add(more: Attempts): void {
    this.frames += more.frames;
    this.opens += more.opens;
    this.strikes += more.strikes;
    this.spares += more.spares;
    this.firstBalls += more.firstBalls;
    this.firstBallPins += more.firstBallPins;
    this.secondBalls += more.secondBalls;
  }
}
