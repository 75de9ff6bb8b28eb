#include "turn.h"

#include <stdio.h>

int greet(void)
{
    return puts("");
}
