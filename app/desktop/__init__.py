"""What a judge’s own computer needs: its data folder, a second double-click, staying awake."""
