"""Dark Trails. Each folder uses only those before it: model, calc, engine, commands, views."""
