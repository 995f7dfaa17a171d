# A solution in a language that has no driver. adapter.awk lets it be checked.
function score(line,    ball, mark, at, frame, two, total) {
  gsub(/ /, "", line)
  for (at = 1; at <= length(line); at++) {
    mark = substr(line, at, 1)
    ball[at] = mark == "/" ? 10 - ball[at - 1] : index("123456789X", mark)
  }
  at = 1
  for (frame = 1; frame <= 10; frame++) {
    two = ball[at] + ball[at + 1]
    total += two + (two >= 10 ? ball[at + 2] : 0)
    at += ball[at] == 10 ? 1 : 2
  }
  return total
}
