"""Random tables, as books, spreadsheets and Foundry write them."""
