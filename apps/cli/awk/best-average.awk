# Who has the best average?  awk -f best-average.awk bowler.txt
BEGIN { FS = "\t" }

# A game has a name, balls in its first and last frames, and a score.
$1 != "" && $3 != "" && $22 != "" && $24 ~ /^[0-9]/ {
  key = tolower($1)
  gsub(/’/, "'", key)
  gsub(/ +/, " ", key)
  if (!(key in name)) { name[key] = $1; order[++bowlers] = key }
  games[key]++
  pins[key] += $24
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
