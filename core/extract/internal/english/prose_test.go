package english

import "testing"

func TestChatterIsNoWork(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Marsh & Reed is a small law firm.", ""},
		{"The layout is shown in Figure 2.", ""},
		{"I run a small bakery.", ""},
		{"In this tutorial you will build an approval flow.", ""},
		{"Our branch handles 900 claims per year.", ""},
		{"People get tired of commuting.", ""},
		{"Are you new here?", ""},
		{"The template can be tailored to your team.", ""},
		{"There is no need to print the ticket.", ""},
		{"It is acknowledged that the survey may take longer.", ""},
		{"Most faults are caused by damp.", ""},
		{"Questions about this policy can go to the Registrar.", ""},
	})
}

func TestCasesAndJumpsInProse(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Parcels whose weight is above 30 kg are returned to the sender.", "if Weight above 30 kg?; [] Return parcels to sender"},
		{"If the dough is too wet, I go back to the mixing.", "if Dough too wet?; jump mixing"},
		{"Small claims go straight on to the next step.", "jump on"},
		{"The agent calls the tenant, who can either renew the lease or lower the offer, in which case the flat is advertised again.", "[Agent] Call tenant; [Tenant] Renew lease; or [Tenant] Lower offer | if that; [] Advertise flat"},
		{"With poor results, the vet repeats the test.", "if Results poor?; [Vet] Repeat test"},
		{"All others receive a standard letter.", "else; [*] Receive standard letter"},
		{"Is the form complete?", "if Form complete?"},
		{"Has the deposit been paid?", "if Deposit paid?"},
		{"Does the total match the order?", "if Does total match order?"},
		{"Forms with errors are sent to the supervisor.", "if Forms with errors?; [] Send forms to supervisor"},
		{"If the extension would block a footpath, the planner refuses it.", "if Extension blocks footpath?; [Planner] Refuse *"},
		{"If the board votes no, the secretary informs the applicant.", "if not Board votes yes?; [Secretary] Inform applicant"},
		{"If needed, outside counsel will draft a reply.", "if Needed?; [Outside Counsel] Draft reply"},
		{"The officer shall examine the notice for errors and, if it is incomplete, shall return it to the trader, who shall thereupon correct it.", "[Officer] Examine notice for errors | if * Incomplete?; [Officer] Return * to trader; [Trader] Correct *"},
	})
}

func TestWordOrderAndLabels(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Following a successful audit the registrar issues the licence.", "[Registrar] Issue licence"},
		{"If the line is dead, log the call and stop here.", "if Line dead?; [] Log call; end"},
		{"Before starting work, the fitter must close the valve.", "[Fitter] Close valve"},
		{"Once the lorry has left the yard, the note is filed.", "[] File note"},
		{"If it is still there, the warden calls the depot.", "if * Still there?; [Warden] Call depot"},
		{"A minimum of two signatures must be given.", "rule"},
		{"If the flat appears to be empty, the warden calls the owner.", "if Flat appears empty?; [Warden] Call owner"},
		{"All remaining cases are to be moved to the yard and counted.", "[] Move all remaining cases to yard; [] Count all remaining cases"},
		{"Every winter the depot orders grit.", "[Depot] Order grit"},
		{"Last but not least, the porter locks the gate.", "[Porter] Lock gate"},
		{"A curator photographs it and attaches a label.", "[Curator] Photograph *; [Curator] Attach label"},
		{"The fitters then lay the cables.", "[Fitter] Lay cables"},
		{"The agent calls the tenant, who can either renew the lease or return the keys.", "[Agent] Call tenant; [Tenant] Renew lease; or [Tenant] Return keys"},
		{"The guide shows them a map.", "[Guide] Show map"},
		{"The clerk refunds everyone's fees.", "[Clerk] Refund everyone's fees"},
		{"The cashier, having counted the coins, signs the sheet.", "recap [Cashier] Count coins; [Cashier] Sign sheet"},
		{"The guest pays, and the front office, having deducted its fee, credits the owner.", "[Guest] Pay; recap [Front Office] Deduct fee; [Front Office] Credit owner"},
		{"Only when both keys are present does the guard open the vault.", "[Guard] Open vault"},
		{"The licensee shall, at least 10 days before trading is to start, file with the Registrar a notice.", "[Licensee] File notice with Registrar; rule"},
		{"Lock the safe (Duty Manager)", "[Duty Manager] Lock safe"},
		{"Count the float (DM)", "[DM] Count float"},
		{"Raise a purchase order (PO).", "PO=Purchase Order; [] Raise purchase order"},
		{"DM = Duty Manager", "DM=Duty Manager"},
		{"The washing of the tank is followed by an inspection of the valves.", "[] Wash tank; [] Inspect valves"},
		{"The lawyer drafts a contract, which the director signs.", "[Lawyer] Draft contract; [Director] Sign *"},
		{"An electrician is called, who tests the circuit.", "[] Call electrician; [Electrician] Test circuit"},
		{"The file goes to a caseworker, whose first job is to call the family.", "[] Send file to caseworker; [Caseworker] Call family"},
		{"Your first job is to book a room.", "[*] Book room"},
		{"When a tenant reports a broken window, the agent logs the call.", "recap [Tenant] Report broken window; [Agent] Log call"},
		{"Following its submission by the pupil, an essay is marked by the tutor.", "recap [Pupil] Submit *; [Tutor] Mark essay"},
		{"The mentor will send you written comments.", "[Mentor] Send written comments"},
		{"I have a look at the engine.", "[*] Look at engine"},
		{"A week later a hearing takes place.", "[] Hold hearing"},
		{"A driver who believes that he has a right to free parking first needs to obtain a permit.", "[Driver] Obtain permit"},
		{"She walks to the counter where a clerk stamps the form.", "[*] Walk to counter; [Clerk] Stamp form"},
		{"Approved requests go to the Dean, who signs the letter.", "[] Send approved requests to Dean; [Dean] Sign letter"},
		{"The surveyor makes an inspection of the roof.", "[Surveyor] Inspect roof"},
		{"The baker takes the trays out of the oven.", "[Baker] Take out trays from oven"},
		{"The editor puts the notice online.", "[Editor] Put notice online"},
		{"The kiosk prints a thank you note.", "[Kiosk] Print thank you note"},
		{"The driller caps the well.", "[Driller] Cap well"},
		{"SAT will review the plan.", "[SAT] Review plan"},
		{"A trader who proposes to open a stall shall, not less than 5 days before trading is to begin, file with the Market Officer a notice on such form as the Council may prescribe.", "[Trader] File notice with Market Officer; rule"},
		{"You'll be asked to read the draft, and once you've done so counsel will file it.", "[*] Read draft; [Counsel] File *"},
	})
}
