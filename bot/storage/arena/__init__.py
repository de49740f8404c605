"""What a server keeps around its matches: settings, rulings, results and tournaments."""
