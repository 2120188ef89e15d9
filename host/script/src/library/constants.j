// The constants that the editor's scripts use.

globals
    constant real bj_PI = 3.14159
    constant real bj_E = 2.71828
    constant real bj_DEGTORAD = bj_PI / 180
    constant real bj_RADTODEG = 180 / bj_PI
    constant real bj_CELLWIDTH = 128
    constant real bj_CLIFFHEIGHT = 128
    constant real bj_UNIT_FACING = 270
    constant real bj_TOD_DAWN = 6
    constant real bj_TOD_DUSK = 18
    constant real bj_GAME_STARTED_THRESHOLD = 0.01
    constant real bj_WAIT_FOR_COND_MIN_INTERVAL = 0.1
    constant real bj_STOCK_RESTOCK_INITIAL_DELAY = 120
    constant integer bj_MAX_INVENTORY = 6
    constant integer bj_MAX_ITEM_LEVEL = 10
    constant integer bj_MAX_QUEUED_TRIGGERS = 100
    constant integer bj_MAX_SKELETONS = 25
    constant integer bj_MAX_STOCK_ITEM_SLOTS = 11
    constant integer bj_MAX_STOCK_UNIT_SLOTS = 11
    constant integer bj_MAX_PLAYERS = GetBJMaxPlayers()
    constant integer bj_MAX_PLAYER_SLOTS = GetBJMaxPlayerSlots()
    constant integer bj_PLAYER_NEUTRAL_VICTIM = GetBJPlayerNeutralVictim()
    constant integer bj_PLAYER_NEUTRAL_EXTRA = GetBJPlayerNeutralExtra()

    constant integer bj_ALLIANCE_UNALLIED = 0
    constant integer bj_ALLIANCE_UNALLIED_VISION = 1
    constant integer bj_ALLIANCE_ALLIED = 2
    constant integer bj_ALLIANCE_ALLIED_VISION = 3
    constant integer bj_ALLIANCE_ALLIED_UNITS = 4
    constant integer bj_ALLIANCE_ALLIED_ADVUNITS = 5
    constant integer bj_ALLIANCE_NEUTRAL = 6
    constant integer bj_ALLIANCE_NEUTRAL_VISION = 7

    constant integer bj_BUFF_POLARITY_POSITIVE = 0
    constant integer bj_BUFF_POLARITY_NEGATIVE = 1
    constant integer bj_BUFF_POLARITY_EITHER = 2

    constant integer bj_BUFF_RESIST_MAGIC = 0
    constant integer bj_BUFF_RESIST_PHYSICAL = 1
    constant integer bj_BUFF_RESIST_EITHER = 2
    constant integer bj_BUFF_RESIST_BOTH = 3

    constant integer bj_CINEFADETYPE_FADEIN = 0
    constant integer bj_CINEFADETYPE_FADEOUT = 1
    constant integer bj_CINEFADETYPE_FADEOUTIN = 2

    constant integer bj_GAMECACHE_BOOLEAN = 0
    constant integer bj_GAMECACHE_INTEGER = 1
    constant integer bj_GAMECACHE_REAL = 2
    constant integer bj_GAMECACHE_UNIT = 3
    constant integer bj_GAMECACHE_STRING = 4

    constant integer bj_HASHTABLE_BOOLEAN = 0
    constant integer bj_HASHTABLE_INTEGER = 1
    constant integer bj_HASHTABLE_REAL = 2
    constant integer bj_HASHTABLE_STRING = 3
    constant integer bj_HASHTABLE_HANDLE = 4

    constant integer bj_HEROSTAT_STR = 0
    constant integer bj_HEROSTAT_AGI = 1
    constant integer bj_HEROSTAT_INT = 2

    constant integer bj_KEYEVENTKEY_LEFT = 0
    constant integer bj_KEYEVENTKEY_RIGHT = 1
    constant integer bj_KEYEVENTKEY_DOWN = 2
    constant integer bj_KEYEVENTKEY_UP = 3

    constant integer bj_KEYEVENTTYPE_DEPRESS = 0
    constant integer bj_KEYEVENTTYPE_RELEASE = 1

    constant integer bj_MINIMAPPINGSTYLE_SIMPLE = 0
    constant integer bj_MINIMAPPINGSTYLE_FLASHY = 1
    constant integer bj_MINIMAPPINGSTYLE_ATTACK = 2

    constant integer bj_MODIFYMETHOD_ADD = 0
    constant integer bj_MODIFYMETHOD_SUB = 1
    constant integer bj_MODIFYMETHOD_SET = 2

    constant integer bj_MOUSEEVENTTYPE_DOWN = 0
    constant integer bj_MOUSEEVENTTYPE_UP = 1
    constant integer bj_MOUSEEVENTTYPE_MOVE = 2

    constant integer bj_QUESTMESSAGE_DISCOVERED = 0
    constant integer bj_QUESTMESSAGE_UPDATED = 1
    constant integer bj_QUESTMESSAGE_COMPLETED = 2
    constant integer bj_QUESTMESSAGE_FAILED = 3
    constant integer bj_QUESTMESSAGE_REQUIREMENT = 4
    constant integer bj_QUESTMESSAGE_MISSIONFAILED = 5
    constant integer bj_QUESTMESSAGE_ALWAYSHINT = 6
    constant integer bj_QUESTMESSAGE_HINT = 7
    constant integer bj_QUESTMESSAGE_SECRET = 8
    constant integer bj_QUESTMESSAGE_UNITACQUIRED = 9
    constant integer bj_QUESTMESSAGE_UNITAVAILABLE = 10
    constant integer bj_QUESTMESSAGE_ITEMACQUIRED = 11
    constant integer bj_QUESTMESSAGE_WARNING = 12

    constant integer bj_QUESTTYPE_REQ_DISCOVERED = 0
    constant integer bj_QUESTTYPE_REQ_UNDISCOVERED = 1
    constant integer bj_QUESTTYPE_OPT_DISCOVERED = 2
    constant integer bj_QUESTTYPE_OPT_UNDISCOVERED = 3

    constant integer bj_REMOVEBUFFS_POSITIVE = 0
    constant integer bj_REMOVEBUFFS_NEGATIVE = 1
    constant integer bj_REMOVEBUFFS_ALL = 2
    constant integer bj_REMOVEBUFFS_NONTLIFE = 3

    constant integer bj_SORTTYPE_SORTBYVALUE = 0
    constant integer bj_SORTTYPE_SORTBYPLAYER = 1
    constant integer bj_SORTTYPE_SORTBYLABEL = 2

    constant integer bj_TIMETYPE_ADD = 0
    constant integer bj_TIMETYPE_SET = 1
    constant integer bj_TIMETYPE_SUB = 2

    constant integer bj_UNIT_STATE_METHOD_ABSOLUTE = 0
    constant integer bj_UNIT_STATE_METHOD_RELATIVE = 1
    constant integer bj_UNIT_STATE_METHOD_DEFAULTS = 2
    constant integer bj_UNIT_STATE_METHOD_MAXIMUM = 3
endglobals
