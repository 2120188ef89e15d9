function main takes nothing returns nothing
    call PauseUnit(HotcastUnit("walker"), true)
    call AddUnitAnimationProperties(HotcastUnit("actor"), "alternate", true)
    call TriggerSleepAction(1)
    call PauseUnit(HotcastUnit("walker"), false)
    call AddUnitAnimationProperties(HotcastUnit("actor"), "alternate", false)
    call SetUnitAnimation(HotcastUnit("actor"), "Spell Slam")
    call PauseUnit(HotcastUnit("sleeper"), true)
endfunction
