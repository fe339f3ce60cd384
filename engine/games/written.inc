// The gallery's games that the rule language can say: a name, a title, the rules in two sentences, a position
// worth playing, and the lines. WRITTEN_AS first gives a class of written/classes.hpp, and after the name a
// longer one that may be typed. See docs/adding-a-game.md.
WRITTEN_AS(Toppling, "toppling", "toppling dominoes", say("Toppling Dominoes"),
           say("Left topples a blue domino (B), Right a red one (R), and either a green one (G). It falls to the "
               "left or to the right, and takes all the dominoes on that side with it."),
           R"(toppling("BRRBGB"))",
           R"(Left: edge x "B" -> "" across
              Right: edge x "R" -> "" across
              edge x "G" -> "" across)")

WRITTEN_AS(Colouring, "col", "col", say("Col"),
           say("Left colours an empty square blue (x), and Right colours one red (o). A square may not take the "
               "colour of one that is beside, above or below it."),
           R"(col("o..x|....|...o"))",
           R"(Left: "." -> "x"
              Right: "." -> "o"
              never another "xx" across down
              never another "oo" across down)")

WRITTEN_AS(Colouring, "snort", "snort", say("Snort"),
           say("Left colours an empty square blue (x), and Right colours one red (o). You may not colour a square "
               "that is beside, above or below one of your opponent’s."),
           R"(snort("x..o|....|...."))",
           R"(Left: "." -> "x"
              Right: "." -> "o"
              never another "xo" across down)")

WRITTEN_AS(Konane, "konane", "konane", say("Konane"),
           say("Jump one of your stones over an opposing stone beside, above or below it onto an empty square, and "
               "take that stone; you may jump on in the same direction. Left has the x stones, and Right the o "
               "stones."),
           R"(konane("x.xo.|ox.xo|.o.ox|oxoxo"))",
           R"(Left: "x" "o."^k -> ".."^k "x" across down
              Right: "o" "x."^k -> ".."^k "o" across down)")

WRITTEN_AS(Amazons, "amazons", "amazons", say("Amazons"),
           say("Move one of your amazons like a chess queen, and from there shoot an arrow in the same way, which "
               "blocks the square (#) where it lands. Left has x and Right has o, and nothing may pass over a piece "
               "or a block."),
           R"(amazons("x..#|.#..|#..o"))",
           R"(Left: "x" "."^k -> "."^k "x" across down diagonally
                then "x" "."^j -> "x" "."^(j - 1) "#" across down diagonally
              Right: "o" "."^k -> "."^k "o" across down diagonally
                then "o" "."^j -> "o" "."^(j - 1) "#" across down diagonally)")

WRITTEN_AS(MaundyCake, "maundy", "maundy cake", say("Maundy Cake"),
           say("Left cuts one piece of cake between its columns, and Right cuts one between its rows. A move may "
               "make any number of pieces, but they must be equal."),
           "maundy(4x8)",
           R"(Left: (m, n) -> k copies of (m, n/k) where k > 1
              Right: (m, n) -> k copies of (m/k, n) where k > 1
              never (m, n) where min(m, n) = 0)")

WRITTEN_AS(SilverDollar, "silver_dollar", "silver dollar", say("The Silver Dollar game"),
           say("Slide one coin any number of squares to the left. It may not jump over another coin, land on one "
               "or leave the strip."),
           R"(silver_dollar(".o..o..o.o"))",
           R"("."^k "o" -> "o" "."^k)")

WRITTEN_AS(Staircase, "staircase", "staircase nim", say("Staircase Nim"),
           say("Move any number of coins from one step to the step below it. Coins that go down from step 1 leave "
               "the game."),
           "staircase(2,1,3,2)",
           R"((a, ...) -> (a - k, ...)
              (..., a, b, ...) -> (..., a + k, b - k, ...))")
