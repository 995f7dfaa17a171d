# Who has the most strikes?  awk -f most-strikes.awk bowler.txt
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
  if (balls == "") next
  # Only a first ball at a full rack is a strike: ten pins on a second ball is a spare.
  for (column = 3; column <= 21; column += 2) if ($column == 10) strikes[key]++
  if ($21 == 10 && $22 == 10) strikes[key]++
  if ($23 == 10 && ($21 != 10 || $22 == 10)) strikes[key]++
}

END {
  for (key in name) if (strikes[key] > most) most = strikes[key]
  if (most == 0) exit
  for (i = 1; i <= bowlers; i++) if (strikes[order[i]] == most) printf "%s\t%d\n", name[order[i]], most
}
