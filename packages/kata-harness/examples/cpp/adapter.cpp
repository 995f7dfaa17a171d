// For each line of pin counts, such as "10 7 3 ...", this prints the game's score.
#include <iostream>
#include <sstream>
#include <string>

// Your header. If it has a .cpp file, give that to the compiler too.
#include "game.hpp"

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        Game game{};
        std::istringstream balls(line);
        for (int pins; balls >> pins;) game.roll(pins);
        std::cout << game.score() << std::endl;
    }
}
