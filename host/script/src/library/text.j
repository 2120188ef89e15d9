// Floating text, and messages to forces.

globals
    texttag bj_lastCreatedTextTag = null
    string hc_message = null
    real hc_seconds = 0
endglobals

function hc_Tell takes nothing returns nothing
    call DisplayTextToPlayer(GetEnumPlayer(), 0, 0, hc_message)
endfunction

// Each member is told, so that the log hears what any player does.
function DisplayTextToForce takes force told, string text returns nothing
    set hc_message = text
    call ForForce(told, function hc_Tell)
endfunction

function hc_TellTimed takes nothing returns nothing
    call DisplayTimedTextToPlayer(GetEnumPlayer(), 0, 0, hc_seconds, hc_message)
endfunction

function DisplayTimedTextToForce takes force told, real seconds, string text returns nothing
    set hc_message = text
    set hc_seconds = seconds
    call ForForce(told, function hc_TellTimed)
endfunction

// The natives measure in parts of the screen, where the editor has font sizes and speeds over the ground.
function TextTagSize2Height takes real size returns real
    return 0.0023 * size
endfunction

function TextTagSpeed2Velocity takes real speed returns real
    return speed / 128 * 0.071
endfunction

function SetTextTagTextBJ takes texttag tag, string text, real size returns nothing
    call SetTextTagText(tag, text, TextTagSize2Height(size))
endfunction

function SetTextTagColorBJ takes texttag tag, real red, real green, real blue, real clearness returns nothing
    call SetTextTagColor(tag, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100 - clearness))
endfunction

function SetTextTagVelocityBJ takes texttag tag, real speed, real degrees returns nothing
    call SetTextTagVelocity(tag, TextTagSpeed2Velocity(speed * CosBJ(degrees)), TextTagSpeed2Velocity(speed * SinBJ(degrees)))
endfunction

function SetTextTagPosBJ takes texttag tag, location at, real height returns nothing
    call SetTextTagPos(tag, GetLocationX(at), GetLocationY(at), height)
endfunction

function SetTextTagPosUnitBJ takes texttag tag, unit over, real height returns nothing
    call SetTextTagPosUnit(tag, over, height)
endfunction

function SetTextTagSuspendedBJ takes texttag tag, boolean suspended returns nothing
    call SetTextTagSuspended(tag, suspended)
endfunction

function SetTextTagPermanentBJ takes texttag tag, boolean permanent returns nothing
    call SetTextTagPermanent(tag, permanent)
endfunction

function SetTextTagAgeBJ takes texttag tag, real seconds returns nothing
    call SetTextTagAge(tag, seconds)
endfunction

function SetTextTagLifespanBJ takes texttag tag, real seconds returns nothing
    call SetTextTagLifespan(tag, seconds)
endfunction

function SetTextTagFadepointBJ takes texttag tag, real seconds returns nothing
    call SetTextTagFadepoint(tag, seconds)
endfunction

function DestroyTextTagBJ takes texttag tag returns nothing
    call DestroyTextTag(tag)
endfunction

function GetLastCreatedTextTag takes nothing returns texttag
    return bj_lastCreatedTextTag
endfunction

function CreateTextTagLocBJ takes string text, location at, real height, real size, real red, real green, real blue, real clearness returns texttag
    local texttag tag = CreateTextTag()
    call SetTextTagColorBJ(tag, red, green, blue, clearness)
    call SetTextTagPosBJ(tag, at, height)
    call SetTextTagTextBJ(tag, text, size)
    set bj_lastCreatedTextTag = tag
    return tag
endfunction

function CreateTextTagUnitBJ takes string text, unit over, real height, real size, real red, real green, real blue, real clearness returns texttag
    call SetTextTagPosUnit(CreateTextTagLocBJ(text, null, 0, size, red, green, blue, clearness), over, height)
    return bj_lastCreatedTextTag
endfunction

function hc_HasLocalPlayer takes force members returns boolean
    return IsPlayerInForce(GetLocalPlayer(), members)
endfunction

function ShowTextTagForceBJ takes boolean show, texttag tag, force viewers returns nothing
    if hc_HasLocalPlayer(viewers) then
        call SetTextTagVisibility(tag, show)
    endif
endfunction

function ClearTextMessagesBJ takes force viewers returns nothing
    if hc_HasLocalPlayer(viewers) then
        call ClearTextMessages()
    endif
endfunction
