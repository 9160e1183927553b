<h1>SheetsPage</h1>
