# For each line of input, print its score.
{ print score($0) }
