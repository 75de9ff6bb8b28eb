#include "turn.h"

extern "C" int greet(void);

int main() { return greet() < 0; }
