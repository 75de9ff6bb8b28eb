# fish completion for tfconf. With no candidates, fish offers files.
function __tfconf_candidates
    tfconf __complete -- (commandline -cp) 2>/dev/null
end
complete -c tfconf -n 'count (__tfconf_candidates) >/dev/null' -f -a '(__tfconf_candidates)'
