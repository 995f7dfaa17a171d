# Who has the most strikes?  awk -f most-strikes.awk bowler.txt
BEGIN { FS = "\t" }

# A game has a name, balls in its first and last frames, and a score.
$1 != "" && $3 != "" && $22 != "" && $24 ~ /^[0-9]/ {
  key = tolower($1)
  gsub(/’/, "'", key)
  gsub(/ +/, " ", key)
  if (!(key in name)) { name[key] = $1; order[++bowlers] = key }
  # Only a first ball at a full rack is a strike: ten pins on a second ball is a spare.
  for (column = 3; column <= 21; column += 2) if ($column == 10) strikes[key]++
  if ($21 == 10 && $22 == 10) strikes[key]++
  if ($23 == 10 && ($21 != 10 || $22 == 10)) strikes[key]++
}

END {
  for (key in name) if (strikes[key] > most) most = strikes[key]
  for (i = 1; i <= bowlers; i++) if (strikes[order[i]] == most) printf "%s\t%d\n", name[order[i]], most
}
