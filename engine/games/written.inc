// The gallery's games that the rule language can say: a name, a title, the rules in two sentences, a position
// worth playing, and the lines. See docs/adding-a-game.md.
WRITTEN("toppling", say("Toppling Dominoes"),
        say("Left topples a blue domino (B), Right a red one (R), and either a green one (G). It falls to the "
            "left or to the right, and takes all the dominoes on that side with it."),
        R"(toppling("BRRBGB"))",
        R"(Left: edge x "B" -> "" across
           Right: edge x "R" -> "" across
           edge x "G" -> "" across)")
