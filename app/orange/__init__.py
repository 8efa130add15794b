"""Reading Orange's .ows workflows."""
