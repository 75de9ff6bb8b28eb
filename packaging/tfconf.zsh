#compdef tfconf
local -a found
found=(${(f)"$($words[1] __complete -- "${words[1,CURRENT]}" 2>/dev/null)"})
if (( $#found )); then
  compadd -Q -S '' -- ${(M)found:#*=}
  compadd -Q -- ${found:#*=}
else
  _files
fi
