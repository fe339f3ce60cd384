// One line a game. GAME(name) stands for `const Ruleset& name_rules()`, which games/name.cpp defines.
GAME(domineering)
GAME(toads)
GAME(hackenbush)
GAME(cutcake)
GAME(clobber)
