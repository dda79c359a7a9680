"""The scenery's commands, which every game has."""

from app.rules.core.command import Command
from app.rules.scenery import blasts, drawings, fog, formations, handouts, maps, notes, tokens
from app.rules.scenery.grounds.laying import AddGround
from app.rules.scenery.setups import ForgetSetup
from app.rules.scenery.sight import lights, walls

COMMANDS: tuple[type[Command], ...] = (
    fog.BrushFog, fog.SetFog,
    handouts.ShowHandout, handouts.PutAway, handouts.WithdrawHandout, handouts.NamePicture,
    handouts.SetPortrait, handouts.ShowQr,
    maps.AddMap, maps.ChangeMap, maps.ShowMap, maps.RemoveMap, ForgetSetup,
    drawings.DrawLine, drawings.EraseLines, blasts.MarkBlast,
    notes.WriteNote, notes.DeleteNote,
    tokens.MoveToken, tokens.RemoveToken, tokens.SizeToken,
    formations.PlaceTokens, formations.MoveTokens, AddGround,
    walls.AddWall, walls.ChangeWall, walls.EraseWalls, walls.OpenDoor, walls.ForgetGround,
    lights.AddLamp, lights.RemoveLamp, lights.SetLight,
)  # fmt: skip

# Entries that the pages' log leaves out, since the screen already shows what they did.
# They are stored, can be undone, and come through the API like any other.
QUIET = frozenset({
    "move_token", "place_tokens", "brush_fog", "set_fog", "draw_line",
    "erase_lines", "add_wall", "change_wall", "erase_walls", "forget_ground", "add_lamp",
    "remove_lamp", "move_tokens", "size_token",
    "change_map", "upload", "name_picture", "set_portrait", "show_qr", "put_away", "write_note",
    "delete_note", "set_numbers",
})  # fmt: skip
