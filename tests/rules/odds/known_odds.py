"""Exact odds under the default rules, worked out independently of this project."""
# ruff: noqa: E501

TRACK = [
    {
        "pc": 8,
        "npc": 7,
        "sliding": False,
        "from": 0,
        "pc_wins": "214828011640018689178156815928959429/288519434169786978767695772636954036",
        "expected_rounds": "479927691616946997001155192354723300/72129858542446744691923943159238509",
    },
    {
        "pc": 8,
        "npc": 7,
        "sliding": False,
        "from": -1,
        "pc_wins": "99998713503608907961544473345279209/144259717084893489383847886318477018",
        "expected_rounds": "494244559183782650610223016323858600/72129858542446744691923943159238509",
    },
    {
        "pc": 8,
        "npc": 7,
        "sliding": False,
        "from": 3,
        "pc_wins": "193675859671427159137597009505747993/216389575627340234075771829477715527",
        "expected_rounds": "371600229469445948690444413991803100/72129858542446744691923943159238509",
    },
    {
        "pc": 8,
        "npc": 7,
        "sliding": False,
        "from": 6,
        "pc_wins": "138185141312797203739877877723849759/144259717084893489383847886318477018",
        "expected_rounds": "256006373797115806717914488173588900/72129858542446744691923943159238509",
    },
    {
        "pc": 6,
        "npc": 5,
        "sliding": False,
        "from": 0,
        "pc_wins": "7805196507161543526617075536445454/10019366465136065140320660649104355",
        "expected_rounds": "19278730288023479210202522210930640/2003873293027213028064132129820871",
    },
    {
        "pc": 5,
        "npc": 5,
        "sliding": False,
        "from": 0,
        "pc_wins": "1/2",
        "expected_rounds": "331373934006535000/27350107914748723",
    },
    {"pc": 1, "npc": 1, "sliding": False, "from": 0, "pc_wins": "1/2", "expected_rounds": "120"},
    {
        "pc": 9,
        "npc": 2,
        "sliding": False,
        "from": -9,
        "pc_wins": "122186179493827770316917653793/136086821533883558654756150876",
        "expected_rounds": "45334962616938703256437158902075/8267274408183426188276436165717",
    },
    {
        "pc": 8,
        "npc": 7,
        "sliding": True,
        "from": 0,
        "pc_wins": "103638255288262342151433395/142063518840674061096452806",
        "expected_rounds": "348717685641673654548000000/71031759420337030548226403",
    },
    {
        "pc": 3,
        "npc": 6,
        "sliding": True,
        "from": 0,
        "pc_wins": "2715716315053/136793945140332",
        "expected_rounds": "34115471495475/11399495428361",
    },
]
OPPOSED = [
    {
        "first": 14,
        "second": 9,
        "first_wins": "47/80",
        "second_wins": "9/40",
        "draw": "9/400",
        "both_fail": "33/200",
    },
    {
        "first": 22,
        "second": 5,
        "first_wins": "77/80",
        "second_wins": "1/40",
        "draw": "1/80",
        "both_fail": "0",
    },
    {"first": 0, "second": 0, "first_wins": "0", "second_wins": "0", "draw": "0", "both_fail": "1"},
]
CHECK = [
    {"attribute": 10, "modifier": 3, "wound_die": None, "success": "13/20"},
    {"attribute": 10, "modifier": 3, "wound_die": 6, "success": "19/40"},
    {"attribute": 3, "modifier": 0, "wound_die": 4, "success": "3/80"},
    {"attribute": 23, "modifier": 0, "wound_die": 4, "success": "7/8"},
]
