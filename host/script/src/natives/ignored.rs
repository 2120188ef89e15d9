//! The natives and helpers that do nothing, on purpose.

/// Each name, with the type of the handle that it makes if it makes one.
pub(super) fn entries(
    names: &'static str,
) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
    names.split_whitespace().map(|entry| {
        entry.split_once(':').map_or((entry, None), |(name, makes)| (name, Some(makes)))
    })
}

pub(super) fn all() -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
    NATIVES.iter().map(|(_, names)| *names).chain([HELPERS]).flat_map(entries)
}

/// Under the reason for each group.
#[rustfmt::skip]
pub(super) const NATIVES: [(&str, &str); 8] = [
    ("Interface: Hotcast's window has its own", "
        AddIndicator BlzChangeMinimapTerrainTex BlzConvertColor BlzCreateFrame:framehandle
        BlzCreateFrameByType:framehandle BlzCreateSimpleFrame:framehandle BlzDestroyFrame BlzDisplayChatMessage
        BlzEnableCursor BlzEnableSelections BlzEnableTargetIndicator BlzEnableUIAutoPosition BlzFrameAddText
        BlzFrameCageMouse BlzFrameClearAllPoints BlzFrameClick BlzFrameGetAlpha BlzFrameGetChild
        BlzFrameGetChildrenCount BlzFrameGetEnable BlzFrameGetHeight BlzFrameGetName BlzFrameGetParent BlzFrameGetText
        BlzFrameGetTextSizeLimit BlzFrameGetValue BlzFrameGetWidth BlzFrameIsVisible BlzFrameSetAbsPoint
        BlzFrameSetAllPoints BlzFrameSetAlpha BlzFrameSetEnable BlzFrameSetFocus BlzFrameSetFont BlzFrameSetLevel
        BlzFrameSetMinMaxValue BlzFrameSetModel BlzFrameSetParent BlzFrameSetPoint BlzFrameSetScale BlzFrameSetSize
        BlzFrameSetSpriteAnimate BlzFrameSetStepSize BlzFrameSetText BlzFrameSetTextAlignment BlzFrameSetTextColor
        BlzFrameSetTextSizeLimit BlzFrameSetTexture BlzFrameSetTooltip BlzFrameSetValue BlzFrameSetVertexColor
        BlzFrameSetVisible BlzGetAbilityActivatedExtendedTooltip BlzGetAbilityActivatedIcon BlzGetAbilityActivatedPosX
        BlzGetAbilityActivatedPosY BlzGetAbilityActivatedTooltip BlzGetAbilityExtendedTooltip BlzGetAbilityIcon
        BlzGetAbilityPosX BlzGetAbilityPosY BlzGetAbilityResearchExtendedTooltip BlzGetAbilityResearchTooltip
        BlzGetAbilityTooltip BlzGetFrameByName BlzGetItemDescription BlzGetItemExtendedTooltip BlzGetItemIconPath
        BlzGetItemTooltip BlzGetLocalClientHeight BlzGetLocalClientWidth BlzGetLocale BlzGetOriginFrame
        BlzGetTriggerFrame BlzGetTriggerFrameEvent BlzGetTriggerFrameText BlzGetTriggerFrameValue BlzHideOriginFrames
        BlzIsLocalClientActive BlzIsSelectionCircleEnabled BlzIsSelectionEnabled BlzIsTargetIndicatorEnabled
        BlzIsUnitSelectable BlzLoadTOCFile BlzSetAbilityActivatedExtendedTooltip BlzSetAbilityActivatedIcon
        BlzSetAbilityActivatedPosX BlzSetAbilityActivatedPosY BlzSetAbilityActivatedTooltip
        BlzSetAbilityExtendedTooltip BlzSetAbilityIcon BlzSetAbilityPosX BlzSetAbilityPosY
        BlzSetAbilityResearchExtendedTooltip BlzSetAbilityResearchTooltip BlzSetAbilityTooltip BlzSetItemDescription
        BlzSetItemExtendedTooltip BlzSetItemIconPath BlzSetItemTooltip BlzTriggerRegisterFrameEvent BlzUnitHideAbility
        ClearSelection CreateCommandButtonEffect:commandbuttoneffect CreateDefeatCondition:defeatcondition
        CreateLeaderboard:leaderboard CreateLearnCommandButtonEffect:commandbuttoneffect CreateMinimapIcon:minimapicon
        CreateMinimapIconAtLoc:minimapicon CreateMinimapIconOnUnit:minimapicon CreateMultiboard:multiboard
        CreateQuest:quest CreateTimerDialog:timerdialog CreateUpgradeCommandButtonEffect:commandbuttoneffect
        DefeatConditionSetDescription DestroyCommandButtonEffect DestroyDefeatCondition DestroyLeaderboard
        DestroyMinimapIcon DestroyMultiboard DestroyQuest DestroyTimerDialog DialogAddButton:button
        DialogAddQuitButton:button DialogClear DialogCreate:dialog DialogDestroy DialogDisplay DialogSetMessage
        DisplayLoadDialog EnableDragSelect EnableMinimapFilterButtons EnablePreSelect EnableSelect EnableUserControl
        EnableUserUI FlashQuestDialogButton ForceQuestDialogUpdate ForceUICancel ForceUIKey GetAllyColorFilterState
        GetClickedDialog GetCreepCampFilterState GetDialogueSpeakerNameKey GetDialogueTextKey GetGameTypeSelected
        GetLocalizedHotkey GetPlayerSelectable IsLeaderboardDisplayed IsMultiboardDisplayed IsMultiboardMinimized
        IsQuestCompleted IsQuestDiscovered IsQuestEnabled IsQuestFailed IsQuestItemCompleted IsQuestRequired
        IsTimerDialogDisplayed IsUnitSelected LeaderboardAddItem LeaderboardClear LeaderboardDisplay
        LeaderboardGetItemCount LeaderboardGetLabelText LeaderboardGetPlayerIndex LeaderboardHasPlayerItem
        LeaderboardRemoveItem LeaderboardRemovePlayerItem LeaderboardSetItemLabel LeaderboardSetItemLabelColor
        LeaderboardSetItemStyle LeaderboardSetItemValue LeaderboardSetItemValueColor LeaderboardSetLabel
        LeaderboardSetLabelColor LeaderboardSetSizeByItemCount LeaderboardSetStyle LeaderboardSetValueColor
        LeaderboardSortItemsByLabel LeaderboardSortItemsByPlayer LeaderboardSortItemsByValue MultiboardClear
        MultiboardDisplay MultiboardGetColumnCount MultiboardGetItem:multiboarditem MultiboardGetRowCount
        MultiboardGetTitleText MultiboardMinimize MultiboardReleaseItem MultiboardSetColumnCount MultiboardSetItemIcon
        MultiboardSetItemStyle MultiboardSetItemValue MultiboardSetItemValueColor MultiboardSetItemWidth
        MultiboardSetItemsIcon MultiboardSetItemsStyle MultiboardSetItemsValue MultiboardSetItemsValueColor
        MultiboardSetItemsWidth MultiboardSetRowCount MultiboardSetTitleText MultiboardSetTitleTextColor
        MultiboardSuppressDisplay ParseTags PingMinimap PingMinimapEx PlayerGetLeaderboard PlayerSetLeaderboard
        QuestCreateItem:questitem QuestItemSetCompleted QuestItemSetDescription QuestSetCompleted QuestSetDescription
        QuestSetDiscovered QuestSetEnabled QuestSetFailed QuestSetIconPath QuestSetRequired QuestSetTitle SelectUnit
        SetAllyColorFilterState SetAltMinimapIcon SetCreepCampFilterState SetDialogueSpeakerNameKey SetDialogueTextKey
        SetMapDescription SetMinimapIconOrphanDestroy SetMinimapIconVisible SetPlayerOnScoreScreen
        SetPlayerRaceSelectable SetReservedLocalHeroButtons ShowInterface SkinManagerGetLocalPath SyncSelections
        TimerDialogDisplay TimerDialogSetRealTimeRemaining TimerDialogSetSpeed TimerDialogSetTimeColor
        TimerDialogSetTitle TimerDialogSetTitleColor TriggerRegisterDialogButtonEvent TriggerRegisterDialogEvent
        UnitAddIndicator UnitSetUsesAltIcon
    "),
    ("Input: scripts are not told of clicks, or of keys but Esc", "
        BlzGetMouseFocusUnit BlzGetTriggerPlayerIsKeyDown BlzGetTriggerPlayerKey BlzGetTriggerPlayerMetaKey
        BlzGetTriggerPlayerMouseButton BlzGetTriggerPlayerMousePosition BlzGetTriggerPlayerMouseX
        BlzGetTriggerPlayerMouseY BlzSetMousePos BlzTriggerRegisterPlayerKeyEvent CreateTrackable:trackable
        GetClickedButton GetTriggeringTrackable TriggerRegisterCommandEvent TriggerRegisterGameEvent
        TriggerRegisterPlayerAllianceChange TriggerRegisterTrackableHitEvent TriggerRegisterTrackableTrackEvent
        TriggerRegisterUpgradeCommandEvent
    "),
    ("Camera and cinematics: the user has the camera", "
        AdjustCameraField BlzCameraSetupApplyForceDurationSmooth BlzCameraSetupGetLabel BlzCameraSetupSetLabel
        BlzHideCinematicPanels CameraSetDepthOfFieldScale CameraSetFocalDistance CameraSetSmoothingFactor
        CameraSetSourceNoise CameraSetSourceNoiseEx CameraSetTargetNoise CameraSetTargetNoiseEx CameraSetupApply
        CameraSetupApplyForceDuration CameraSetupApplyForceDurationWithZ CameraSetupApplyWithZ
        CameraSetupGetDestPositionLoc CameraSetupGetDestPositionX CameraSetupGetDestPositionY CameraSetupGetField
        CameraSetupSetDestPosition CameraSetupSetField CreateCameraSetup:camerasetup DisplayCineFilter
        EndCinematicScene ForceCinematicSubtitles GetCameraEyePositionLoc GetCameraEyePositionX GetCameraEyePositionY
        GetCameraEyePositionZ GetCameraField GetCameraTargetPositionLoc GetCameraTargetPositionX
        GetCameraTargetPositionY GetCameraTargetPositionZ IsCineFilterDisplayed PanCameraTo PanCameraToTimed
        PanCameraToTimedWithZ PanCameraToWithZ PlayCinematic PlayModelCinematic ResetToGameCamera SetCameraField
        SetCameraOrientController SetCameraPosition SetCameraQuickPosition SetCameraRotateMode
        SetCameraTargetController SetCineFilterBlendMode SetCineFilterDuration SetCineFilterEndColor
        SetCineFilterEndUV SetCineFilterStartColor SetCineFilterStartUV SetCineFilterTexMapFlags SetCineFilterTexture
        SetCinematicAudio SetCinematicCamera SetCinematicScene SetEdCinematicAvailable SetIntroShotModel
        SetIntroShotText SetOpCinematicAvailable StopCamera
    "),
    ("Sound and music: a map's own are not played", "
        AttachSoundToUnit ClearMapMusic CreateMIDISound:sound CreateSound:sound CreateSoundFilenameWithLabel:sound
        CreateSoundFromLabel:sound EndThematicMusic GetAbilitySound GetAbilitySoundById GetSoundDuration
        GetSoundFileDuration GetSoundIsLoading GetSoundIsPlaying KillSoundWhenDone NewSoundEnvironment PlayMusic
        PlayMusicEx PlayThematicMusic PlayThematicMusicEx RegisterStackedSound ResumeMusic SetMapMusic
        SetMusicPlayPosition SetMusicVolume SetSoundChannel SetSoundConeAngles SetSoundConeOrientation
        SetSoundDistanceCutoff SetSoundDistances SetSoundDuration SetSoundFacialAnimationGroupLabel
        SetSoundFacialAnimationLabel SetSoundFacialAnimationSetFilepath SetSoundParamsFromLabel SetSoundPitch
        SetSoundPlayPosition SetSoundPosition SetSoundVelocity SetSoundVolume SetThematicMusicPlayPosition
        SetThematicMusicVolume StartSound StartSoundEx StopMusic StopSound TriggerWaitForSound UnregisterStackedSound
        VolumeGroupReset VolumeGroupSetVolume
    "),
    ("Scenery: lighting, sky, decals and doodads", "
        BlzGetItemSkin BlzGetUnitSkin BlzSetItemSkin BlzSetUnitSkin BlzShowSkyBox BlzShowTerrain BlzShowUnitTeamGlow
        CreateImage:image CreateUbersplat:ubersplat DestroyImage DestroyUbersplat EnableOcclusion
        EnableWorldFogBoundary FinishUbersplat GetDestructableOccluderHeight ResetTerrainFog ResetUbersplat
        ResetUnitLookAt SetDayNightModels SetDestructableOccluderHeight SetDoodadAnimation SetDoodadAnimationRect
        SetImageAboveWater SetImageColor SetImageConstantHeight SetImagePosition SetImageRender SetImageRenderAlways
        SetImageType SetPortraitLight SetSkyModel SetTerrainFog SetTerrainFogEx SetUbersplatRender
        SetUbersplatRenderAlways SetUnitBlendTime SetUnitExploded SetUnitFog SetUnitLookAt SetWaterBaseColor
        SetWaterDeforms ShowImage ShowUbersplat
    "),
    ("The lobby, campaigns and the game's own saves", "
        AutomationSetTestType AutomationTestEnd AutomationTestStart AutomationTestingFinished BlzEndRecording
        BlzGetTriggerSyncData BlzGetTriggerSyncPrefix BlzSendSyncData BlzStartRecording
        BlzTriggerRegisterPlayerSyncEvent CachePlayerHeroData ChangeLevel Cheat CopySaveGame CripplePlayer
        DisableRestartMission DoNotSaveReplay EndGame ForceCampaignSelectScreen GetAIDifficulty GetCreatureDensity
        GetCustomCampaignButtonVisible GetDefaultDifficulty GetGameDifficulty GetGamePlacement GetGameSpeed
        GetIntegerGameState GetResourceDensity GetSaveBasicFilename GetStartLocPrio GetStartLocPrioSlot GetTeams
        GetTournamentFinishNowPlayer GetTournamentFinishNowRule GetTournamentFinishSoonTimeRemaining
        GetTournamentScore GetWinningPlayer IsGameTypeSupported IsMapFlagSet IsNoDefeatCheat IsNoVictoryCheat
        IsPlayerObserver LoadGame PauseGame Preload PreloadEnd PreloadEndEx PreloadGenClear PreloadGenEnd
        PreloadGenStart PreloadRefresh PreloadStart Preloader ReloadGame ReloadGameCachesFromDisk RemovePlayer
        RemoveSaveDirectory RenameSaveDirectory RestartGame SaveGame SaveGameCache SaveGameCheckpoint SaveGameExists
        SetCampaignAvailable SetCampaignMenuRace SetCampaignMenuRaceEx SetCreatureDensity
        SetCustomCampaignButtonVisible SetDefaultDifficulty SetEnemyStartLocPrio SetEnemyStartLocPrioCount
        SetGameDifficulty SetGamePlacement SetGameSpeed SetGameTypeSupported SetIntegerGameState SetMapFlag SetMapName
        SetMaxCheckpointSaves SetMissionAvailable SetPlayers SetResourceDensity SetStartLocPrio SetStartLocPrioCount
        SetTeams SetTutorialCleared SyncStoredBoolean SyncStoredInteger SyncStoredReal SyncStoredString SyncStoredUnit
        TriggerSyncReady TriggerSyncStart VersionCompatible VersionSupported
    "),
    ("Economy and computer players: Hotcast has no building, training, shops or rescues", "
        AddItemToAllStock AddItemToStock AddUnitToAllStock AddUnitToStock CommandAI GetBuyingUnit
        GetCancelledStructure GetConstructedStructure GetConstructingStructure GetPlayerTaxRate
        GetPlayerTechMaxAllowed GetRescuer GetResearched GetResearchingUnit GetSellingUnit GetSoldItem GetSoldUnit
        GetTrainedUnit GetTrainedUnitType GetUnitRallyDestructable GetUnitRallyPoint GetUnitRallyUnit IsItemIdPawnable
        IsItemIdSellable IsItemPawnable IsItemSellable PauseCompAI RecycleGuardPosition RemoveAllGuardPositions
        RemoveGuardPosition RemoveItemFromAllStock RemoveItemFromStock RemoveUnitFromAllStock RemoveUnitFromStock
        SetAllItemTypeSlots SetAllUnitTypeSlots SetItemDropID SetItemPawnable SetItemTypeSlots SetPlayerTaxRate
        SetPlayerTechMaxAllowed SetUnitTypeSlots SetUnitUseFood StartCampaignAI StartMeleeAI UnitIgnoreAlarm
        UnitIgnoreAlarmToggled UnitSetConstructionProgress UnitSetUpgradeProgress
    "),
    ("Not needed: abilities outlast a change of form, and conditions are dropped once nothing refers to them", "
        DestroyBoolExpr DestroyCondition DestroyFilter UnitMakeAbilityPermanent
    "),
];

/// The editor's helpers for the same things.
pub(super) const HELPERS: &str = "
    AbortCinematicFadeBJ AdjustCameraBoundsBJ AdjustCameraBoundsForPlayerBJ AttachSoundToUnitBJ
    CameraClearNoiseForPlayer CameraResetSmoothingFactorBJ CameraSetEQNoiseForPlayer CameraSetSmoothingFactorBJ
    CameraSetSourceNoiseForPlayer CameraSetTargetNoiseForPlayer CameraSetupApplyForPlayer
    CameraSetupApplyForPlayerSmooth CameraSetupGetFieldSwap CinematicFadeBJ CinematicFadeCommonBJ
    CinematicFilterGenericBJ CinematicModeBJ CinematicModeExBJ ClearMapMusicBJ ClearSelectionForPlayer
    CreateLeaderboardBJ CreateMultiboardBJ CreateQuestBJ CreateQuestItemBJ CreateTimerDialogBJ CustomDefeatBJ
    CustomVictoryBJ DelayedSuspendDecay DestroyLeaderboardBJ DestroyMultiboardBJ DestroyQuestBJ DestroyTimerDialogBJ
    DoTransmissionBasicsXYBJ EndThematicMusicBJ FlashQuestDialogButtonBJ ForceCinematicSubtitlesBJ
    ForceSetLeaderboardBJ GetAbilitySoundBJ GetCameraBoundsMapRect GetCurrentCameraBoundsMapRectBJ
    GetCurrentCameraSetup GetLastCreatedLeaderboard GetLastCreatedMultiboard GetLastCreatedQuestBJ
    GetLastCreatedQuestItemBJ GetLastCreatedTimerDialogBJ GetLastPlayedMusic GetLastPlayedSound
    GetLastTransmissionDurationBJ GetSoundDurationBJ GetSoundFileDurationBJ GetSoundIsPlayingBJ
    GetTransmissionDuration InitDNCSounds InitGenericPlayerSlots InitRescuableBehaviorBJ KillSoundWhenDoneBJ
    LeaderboardAddItemBJ LeaderboardDisplayBJ LeaderboardGetIndexedPlayerBJ LeaderboardGetItemCountBJ
    LeaderboardGetPlayerIndexBJ LeaderboardHasPlayerItemBJ LeaderboardRemovePlayerItemBJ LeaderboardResizeBJ
    LeaderboardSetLabelBJ LeaderboardSetLabelColorBJ LeaderboardSetPlayerItemLabelBJ
    LeaderboardSetPlayerItemLabelColorBJ LeaderboardSetPlayerItemStyleBJ LeaderboardSetPlayerItemValueBJ
    LeaderboardSetPlayerItemValueColorBJ LeaderboardSetStyleBJ LeaderboardSetValueColorBJ LeaderboardSortItemsBJ
    LeaderboardSortItemsByLabelBJ LeaderboardSortItemsByPlayerBJ MarkGameStarted MeleeGrantHeroItems
    MeleeInitVictoryDefeat MeleeStartingAI MeleeStartingHeroLimit MultiboardAllowDisplayBJ MultiboardDisplayBJ
    MultiboardMinimizeBJ MultiboardSetItemColorBJ MultiboardSetItemIconBJ MultiboardSetItemStyleBJ
    MultiboardSetItemValueBJ MultiboardSetItemWidthBJ MultiboardSetTitleTextColorBJ PanCameraToForPlayer
    PanCameraToLocForPlayer PanCameraToTimedForPlayer PanCameraToTimedLocForPlayer PanCameraToTimedLocWithZForPlayer
    PingMinimapForForce PingMinimapForForceEx PingMinimapForPlayer PingMinimapLocForForce PingMinimapLocForForceEx
    PingMinimapLocForPlayer PlayMusicBJ PlayMusicExBJ PlaySound PlaySoundAtPointBJ PlaySoundBJ PlaySoundFromOffsetBJ
    PlaySoundOnUnitBJ PlayThematicMusicBJ PlayThematicMusicExBJ PlayerGetLeaderboardBJ QuestItemSetCompletedBJ
    QuestItemSetDescriptionBJ QuestMessageBJ QuestSetCompletedBJ QuestSetDescriptionBJ QuestSetDiscoveredBJ
    QuestSetEnabledBJ QuestSetFailedBJ QuestSetTitleBJ QueuedTriggerDoneBJ RemovePurchasedItem
    ResetToGameCameraForPlayer ResumeMusicBJ RotateCameraAroundLocBJ SelectGroupBJ SelectGroupBJEnum
    SelectGroupForPlayerBJ SelectUnitAdd SelectUnitAddForPlayer SelectUnitForPlayerSingle SelectUnitRemove
    SelectUnitRemoveForPlayer SelectUnitSingle SetAmbientDaySound SetAmbientNightSound SetCameraBoundsToRect
    SetCameraBoundsToRectForPlayerBJ SetCameraFieldForPlayer SetCameraOrientControllerForPlayerBJ
    SetCameraPositionForPlayer SetCameraPositionLocForPlayer SetCameraQuickPositionForPlayer
    SetCameraQuickPositionLoc SetCameraQuickPositionLocForPlayer SetCameraTargetControllerNoZForPlayer
    SetCineModeVolumeGroupsBJ SetCineModeVolumeGroupsImmediateBJ SetCinematicAvailableBJ SetCinematicCameraForPlayer
    SetCinematicSceneBJ SetDNCSoundsDawn SetDNCSoundsDay SetDNCSoundsDusk SetDNCSoundsNight SetMapMusicIndexedBJ
    SetMapMusicRandomBJ SetMusicOffsetBJ SetMusicVolumeBJ SetPlayerSlotAvailable SetSoundConeAnglesBJ
    SetSoundDistanceCutoffBJ SetSoundOffsetBJ SetSoundPitchBJ SetSoundPositionLocBJ SetSoundVolumeBJ
    SetSpeechVolumeGroupsBJ SetSpeechVolumeGroupsImmediateBJ SetStackedSoundBJ SetThematicMusicOffsetBJ
    SetThematicMusicVolumeBJ SmartCameraPanBJ StartSoundForPlayerBJ StartStockUpdates StopCameraForPlayerBJ
    StopMusicBJ StopSoundBJ TimerDialogDisplayBJ TimerDialogDisplayForPlayerBJ TimerDialogSetSpeedBJ
    TimerDialogSetTimeColorBJ TimerDialogSetTitleBJ TimerDialogSetTitleColorBJ TransmissionFromUnitTypeWithNameBJ
    TransmissionFromUnitWithNameBJ TriggerRegisterPlayerEventAllianceChanged TriggerRegisterPlayerEventDefeat
    TriggerRegisterPlayerEventLeave TriggerRegisterPlayerEventVictory TriggerRegisterPlayerKeyEventBJ
    TriggerRegisterPlayerMouseEventBJ TriggerRegisterPlayerSelectionEventBJ TryInitCinematicBehaviorBJ
    VolumeGroupResetBJ VolumeGroupResetImmediateBJ VolumeGroupSetVolumeBJ VolumeGroupSetVolumeForPlayerBJ
    WaitForSoundBJ WaitTransmissionDuration
";
