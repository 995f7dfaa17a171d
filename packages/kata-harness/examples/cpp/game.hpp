// A right solution, for adapter.cpp to call.
#pragma once

#include <vector>

class Game {
public:
    void roll(int pins) { balls.push_back(pins); }

    int score() const {
        int total = 0;
        auto rest = balls.begin();
        for (int frame = 0; frame < 10; frame++) {
            total += rest[0] + rest[1];
            if (rest[0] + rest[1] >= 10) total += rest[2];
            rest += rest[0] == 10 ? 1 : 2;
        }
        return total;
    }

private:
    std::vector<int> balls;
};
