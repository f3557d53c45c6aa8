#compdef clew
# Written by `make completions` from src/cli/options.c.

_clew_commands() {
    local -a commands=(
        'maze:One maze, of any size'
        'campaign:Twelve mazes, from meadow to labyrinth, with medals to win'
        'pictures:Mazes in the shape of something'
        'descent:Twelve dark floors, three hearts, one life'
        'sokoban:Push every box onto a goal, with a solver at your side'
        'snake:Ten variants, a computer rival, and a duel for two'
        'resume:Go on with the last unfinished game'
        'scores:Print the score tables'
        'replay:Watch a recorded game, or check it'
        'generate:Print a maze'
        'solve:Solve a maze or Sokoban levels'
    )
    _describe command commands || _files
}

_clew() {
    local command='' i
    for ((i = 2; i < CURRENT; i++)); do
        case ${words[i]} in
        -r | --rows | -c | --cols | -a | --algo | -s | --seed | --loops | --level | --variant | --rival | --arena | --speed | --wall | --from | --to | --format | --solver | --limit | --time-limit | --color | --theme | --name | --idle)
            [[ ${words[i + 1]-} == '=' ]] && ((i++))
            ((i++))
            ;;
        -?*) ;;
        *) command=${command:-${words[i]}} ;;
        esac
    done

    local -a specs=(
        '1:command:_clew_commands'
        '--ascii[Draw with ASCII characters only]'
        '--unicode[Draw with Unicode, whatever the locale]'
        '--color=[auto, always or never]:WHEN:(auto always never)'
        '--theme=[dark, light, contrast, mono or lines]:NAME:(dark light contrast mono lines)'
        '--sound[Play effects and tunes]'
        '--no-sound[Stay silent, whatever the settings say]'
        '--name=[Your name in the score tables]:NAME: '
        '--new[Replace an unfinished game without asking]'
        '--kiosk[For public hosts: no files, programs or suspending]'
        '--idle=[Log an idle kiosk player out (default 600)]:SECONDS: '
        {-h,--help}'[Show this help]'
        {-V,--version}'[Show the version]'
    )
    case $command in
    campaign) specs+=(
        '--hint[Start with the hint on]'
        '--level=[This level, counted from 1]:N: '
    ) ;;
    pictures) specs+=(
        '--hint[Start with the hint on]'
        '--level=[This level, counted from 1]:N: '
    ) ;;
    descent) specs+=(
        {-s+,--seed=}'[The same seed gives the same game (0 to 2^64-1)]:N: '
        '--daily[Today'\''s game, the same for everyone]'
        '--watch[Let the computer play]'
    ) ;;
    sokoban) specs+=(
        '--level=[This level, counted from 1]:N: '
        '--export[Print your best solutions as LURD]'
        '2:file:_files'
    ) ;;
    snake) specs+=(
        {-r+,--rows=}'[Height in tiles, with walls (5 to 20001; Snake 500)]:N: '
        {-c+,--cols=}'[Width in tiles, with walls (5 to 20001; Snake 500)]:N: '
        {-s+,--seed=}'[The same seed gives the same game (0 to 2^64-1)]:N: '
        '--daily[Today'\''s game, the same for everyone]'
        '--hint[Start with the hint on]'
        '--watch[Let the computer play]'
        '--variant=[The rules of Snake (listed by clew snake --help)]:NAME:(classic stone harvest soft-walls zones stamina poison wide rival duel)'
        '--rival=[The computer'\''s snake: easy or hard]:LEVEL:(easy hard)'
        '--arena=[A Snake board with inner walls]:NAME:(open pillars cross rooms court lanes)'
        '--speed=[The speed of Snake, from 1 to 9]:N: '
        '2:file:_files'
    ) ;;
    resume) specs+=(
    ) ;;
    scores) specs+=(
        '--json[Print one JSON object a line]'
        '2:mode:(maze campaign pictures descent sokoban snake)'
    ) ;;
    replay) specs+=(
        '--verify[Check a replay without a screen]'
        '2:file:_files'
    ) ;;
    generate) specs+=(
        {-r+,--rows=}'[Height in tiles, with walls (5 to 20001; Snake 500)]:N: '
        {-c+,--cols=}'[Width in tiles, with walls (5 to 20001; Snake 500)]:N: '
        {-a+,--algo=}'[prim, dfs, kruskal, wilson, division or eller]:NAME:(prim dfs kruskal wilson division eller)'
        {-s+,--seed=}'[The same seed gives the same game (0 to 2^64-1)]:N: '
        '--loops=[Open this share of the dead ends]:PERCENT: '
        '--daily[Today'\''s game, the same for everyone]'
        '--format=[text, unicode, svg, micromouse or movingai]:NAME:(text unicode svg micromouse movingai)'
        '--solution[Draw the shortest path too]'
    ) ;;
    solve) specs+=(
        '--level=[This level, counted from 1]:N: '
        '--wall=[The character that is wall in the file]:CHAR: '
        '--from=[Start here in the file, counted from 0]:ROW,COL: '
        '--to=[End here in the file, counted from 0]:ROW,COL: '
        '--solver=[For a maze: astar, bfs or dfs]:NAME:(astar bfs dfs)'
        '--all[Count and list all shortest paths]'
        '--limit=[List at most this many of them (default 100)]:N: '
        '--time-limit=[For each Sokoban level (default 10)]:SECONDS: '
        '--optimal[Solve Sokoban in the fewest pushes]'
        '--json[Print one JSON object a line]'
        '2:file:_files'
    ) ;;
    *) specs+=(
        {-r+,--rows=}'[Height in tiles, with walls (5 to 20001; Snake 500)]:N: '
        {-c+,--cols=}'[Width in tiles, with walls (5 to 20001; Snake 500)]:N: '
        {-a+,--algo=}'[prim, dfs, kruskal, wilson, division or eller]:NAME:(prim dfs kruskal wilson division eller)'
        {-s+,--seed=}'[The same seed gives the same game (0 to 2^64-1)]:N: '
        '--loops=[Open this share of the dead ends]:PERCENT: '
        '--daily[Today'\''s game, the same for everyone]'
        '--hint[Start with the hint on]'
        '--fog[See only what is near]'
        '--watch[Let the computer play]'
        '--wall=[The character that is wall in the file]:CHAR: '
        '--from=[Start here in the file, counted from 0]:ROW,COL: '
        '--to=[End here in the file, counted from 0]:ROW,COL: '
        '2:file:_files'
    ) ;;
    esac
    _arguments -S $specs
}

_clew "$@"
