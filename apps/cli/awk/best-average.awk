# Who has the best average?  awk -f best-average.awk bowler.txt
BEGIN { FS = "\t" }

# A game has a name, a score, and balls in its first and last frames. Or it has a date and no
# balls, and then its score may be in the third column, as the last.
{
  sub(/\r$/, "")
  balls = ""
  for (column = 3; column <= 23 && balls == ""; column++) balls = $column
  score = $24
  if ($0 ~ /^[^\t]*\t[^\t]*\t[0-9]+\t*$/ && (NF == 3 || $3 > 10)) { score = $3; balls = "" }
  dated = $2 ~ /[0-9]/ && $2 !~ /^[0-9][0-9]?[0-9]?$/
  if (balls == "") isGame = dated && score ~ /^[0-9]+$/ && score + 0 >= 1 && score + 0 <= 300
  else isGame = $3 != "" && $22 != "" && score ~ /^[0-9]/
}

$1 != "" && isGame {
  key = tolower($1)
  gsub(/’/, "'", key)
  gsub(/ +/, " ", key)
  if (!(key in name)) { name[key] = $1; order[++bowlers] = key }
  games[key]++
  pins[key] += score
}

# Positive if a's average is above b's. Cross-multiplied, so that no rounding decides a tie.
function lead(a, b) { return pins[a] * games[b] - pins[b] * games[a] }

END {
  best = order[1]
  for (key in name) if (lead(key, best) > 0) best = key
  for (i = 1; i <= bowlers; i++) {
    key = order[i]
    if (lead(key, best) == 0) printf "%s\t%d\n", name[key], pins[key] / games[key]
  }
}
