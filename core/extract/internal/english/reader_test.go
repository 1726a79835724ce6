package english

import (
	"testing"

	"boardwise/core/extract/internal/statement"
)

func expect(t *testing.T, read func(string) []statement.Statement, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := summary(read(c[0])); got != c[1] {
			t.Errorf("%s\n got: %s\nwant: %s", c[0], got, c[1])
		}
	}
}

func TestActions(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Manager reviews request.", "[Manager] Review request"},
		{"Customer enters PIN and selects amount.", "[Customer] Enter PIN; [Customer] Select amount"},
		{"System validates card and displays menu.", "[System] Validate card; [System] Display menu"},
		{"Log in to the portal and click Submit.", "[] Log in to portal; [] Click Submit"},
		{"Record results in the inspection log.", "[] Record results in inspection log"},
		{"Email the signed contract to Legal.", "[] Email signed contract to Legal"},
		{"Checks invoice against purchase order.", "[] Check invoice against purchase order"},
		{"Review, sign and date the timesheet.", "[] Review timesheet; [] Sign timesheet; [] Date timesheet"},
		{"It is the responsibility of the line manager to approve all leave requests.", "[Line Manager] Approve all leave requests"},
		{"HR is responsible for scheduling the interview and notifying the candidate.", "[HR] Schedule interview; [HR] Notify candidate"},
		{"The agent asks the customer to provide a copy of the receipt.", "[Agent] Ask customer to provide copy of receipt"},
		{"Work with your supervisor to draft a position description.", "[] Draft position description"},
		{"Make sure to attach all receipts.", "[] Attach all receipts"},
		{"Approval of the invoice by the manager.", "[Manager] Approve invoice"},
		{"The team lead then assigns the ticket to a technician, who diagnoses the fault and fixes it.", "[Team Lead] Assign ticket to technician; [Technician] Diagnose fault; [Technician] Fix *"},
		{"Procurement negotiates terms and drafts the contract, and Legal reviews it.", "[Procurement] Negotiate terms; [Procurement] Draft contract; [Legal] Review *"},
		{"The results of the test are recorded in the log and reported to the QA Manager.", "[] Record results of test in log; [] Report results of test to QA Manager"},
		{"A confirmation email is automatically sent to the customer.", "[] Send confirmation email to customer"},
		{"The process begins with the customer placing an order.", "[Customer] Place order"},
		{"New hires complete the tax form on their first day.", "[New Hire] Complete tax form"},
		{"Payroll runs the report every Friday and sends it to the bank.", "[Payroll] Run report; [Payroll] Send * to bank"},
		{"All purchase requests are reviewed and approved by the Budget Holder.", "[Budget Holder] Review all purchase requests; [Budget Holder] Approve all purchase requests"},
		{"The Buyer then has the contract signed by the vendor.", "[Vendor] Sign contract"},
		{"The requester fills out the form, attaches three quotes, and routes the package to the approving official for signature.", "[Requester] Fill out form; [Requester] Attach three quotes; [Requester] Route package to approving official"},
		{"Supervisors are expected to respond to leave requests promptly.", "[Supervisor] Respond to leave requests"},
		{"We recommend that you book travel early.", "[*] Book travel"},
		{"The hiring manager, in consultation with HR, shortlists candidates.", "[Hiring Manager] Shortlist candidates"},
		{"A technician is dispatched to the site, and the customer is given an estimated time of arrival.", "[] Dispatch technician to site; [] Give estimated time of arrival"},
		{"The applicant is asked to provide the missing documents.", "[Applicant] Provide missing documents"},
		{"Receiving inspects the shipment.", "[Receiving] Inspect shipment"},
		{"Shipping packs the order and Billing issues the invoice.", "[Shipping] Pack order; [Billing] Issue invoice"},
		{"The customer logs in, searches for a product and adds it to the cart.", "[Customer] Log in; [Customer] Search for product; [Customer] Add * to cart"},
		{"Complaints received by phone are logged by the receptionist.", "[Receptionist] Log complaints"},
		{"The system checks if the user exists and creates a session.", "[System] Check if user exists; [System] Create session"},
	})
}

func TestOrder(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Upon receipt of the invoice, Accounts Payable matches it to the purchase order.", "recap [Accounts Payable] Receive invoice; [Accounts Payable] Match * to purchase order"},
		{"Once approved, the request is forwarded to Finance for payment.", "recap [] Approve *; [] Forward request to Finance"},
		{"Anna, the accountant, checks the figures while Tom prepares the report.", "Anna=Accountant; [Anna] Check figures; while [Tom] Prepare report"},
		{"Before shipping the goods, the warehouse prints a packing slip.", "[Warehouse] Print packing slip; recap [Warehouse] Ship goods"},
		{"The customer can either pay by card or ask for an invoice.", "[Customer] Pay by card; or [Customer] Ask for invoice"},
		{"After the manager has signed the contract, it is scanned and filed.", "recap [Manager] Sign contract; [] Scan *; [] File *"},
		{"The invoice must be approved before it is paid.", "[] Approve invoice; recap [] Pay *"},
		{"At the same time, IT sets up the laptop and Facilities prepares the desk.", "alongside; [IT] Set up laptop; [Facilities] Prepare desk"},
		{"Having checked the order, the clerk files it.", "recap [Clerk] Check order; [Clerk] File *"},
		{"Depending on the result, the claim is either accepted or rejected.", "[] Accept claim; or [] Reject claim"},
		{"The finance team and the legal team review the contract in parallel.", "together; [Finance Team] Review contract; [Legal Team] Review contract"},
		{"After the form is received, a record is opened if the member has none.", "recap [] Receive form | if not Member has one?; [] Open record"},
		{"After reviewing the application, the committee votes on it.", "recap [Committee] Review application; [Committee] Vote on *"},
		{"As soon as payment arrives, the goods are released.", "recap [] Receive payment; [] Release goods"},
	})
}

func TestConditions(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"no stock -> buyer orders the part", "if not Stock?; [Buyer] Order part"},
		{"Parcels containing liquids are rejected.", "if Parcels containing liquids?; [] Reject parcels"},
		{"Incomplete forms are returned to the sender.", "if Forms incomplete?; [] Return incomplete forms to sender"},
		{"Wrong address? Call the customer.", "if Wrong address?; [] Call customer"},
		{"If approved, Finance pays the invoice; if not, the requester is notified of the rejection.", "if * Approved?; [Finance] Pay invoice | if not that; [] Notify requester of rejection"},
		{"For orders over $5,000, the CFO must also sign the order.", "if Orders over $5,000?; [CFO] Sign order"},
		{"Orders above $10,000 require approval from the CFO.", "if Orders above $10,000?; [CFO] Approve orders; rule"},
		{"Unless the customer objects, the agent closes the ticket.", "if not Customer objects?; [Agent] Close ticket"},
		{"In the event of a discrepancy, the receiver contacts the vendor.", "if Discrepancy?; [Receiver] Contact vendor"},
		{"If any items are damaged or missing, note this on the delivery slip and inform Purchasing.", "if Items damaged or missing?; [] Note * on delivery slip; [] Inform Purchasing"},
		{"The supervisor checks whether the goods are in stock and, if so, reserves them.", "[Supervisor] Check whether goods are in stock | if that; [Supervisor] Reserve *"},
		{"If the documents are complete, the officer registers the application, otherwise she returns it to the applicant.", "if Documents complete?; [Officer] Register application | else; [*] Return * to applicant"},
		{"The officer signs the permit if all fees have been paid.", "if All fees paid?; [Officer] Sign permit"},
		{"When the budget is insufficient, the request is rejected.", "if Budget insufficient?; [] Reject request"},
		{"Where a conflict of interest exists, the member must withdraw.", "if Conflict of interest exists?; [Member] Withdraw"},
		{"If the customer does not respond within 5 days, the ticket is closed automatically.", "if not Customer responds within 5 days?; [] Close ticket"},
		{"The Service Desk logs the incident, assigns a priority and escalates it to second-level support if it cannot be resolved.", "[Service Desk] Log incident; [Service Desk] Assign priority | if not * Can be resolved?; [Service Desk] Escalate * to second-level support"},
		{"Requests that exceed the limit are escalated to the director.", "if Requests exceed limit?; [] Escalate requests to director"},
		{"The officer reviews the package and, if acceptable, signs the award.", "[Officer] Review package | if * Acceptable?; [Officer] Sign award"},
		{"If the landlord doesn't allow pets the request gets refused.", "if not Landlord allows pets?; [] Refuse request"},
		{"In the event the vendor fails to deliver, Procurement cancels the order.", "if not Vendor delivers?; [Procurement] Cancel order"},
		{"If the test passes, deploy to production; if it fails, roll back.", "if Test passes?; [] Deploy to production | if * Fails?; [] Roll back"},
		{"For international shipments, the clerk also prepares a customs declaration.", "if International shipments?; [Clerk] Prepare customs declaration"},
		{"The request may be rejected, in which case the process ends.", "if Request rejected?; end"},
		{"Escalate to Tier 2 if unresolved after 4 hours.", "if Unresolved after 4 hours?; [] Escalate to Tier 2"},
	})
}

func TestJumpsAndEnds(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Repeat steps 3-5 until all items are counted.", "until All items counted?; jump 3"},
		{"If the card is invalid, go to step 2.", "if Card invalid?; jump 2"},
		{"The use case ends.", "end"},
		{"The use case resumes at step 3.", "jump 3"},
		{"This continues until the manager approves the draft.", "until Manager approves draft?"},
	})
}

func TestRules(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"Wear a helmet at all times.", "rule"},
		{"Two signatures are required for a withdrawal.", "rule"},
		{"The clerk shall:", "topic Clerk"},
		{"The Buyer shall, within two working days, issue a purchase order to the supplier.", "[Buyer] Issue purchase order to supplier; rule"},
		{"Employees must not share passwords.", "rule"},
		{"Do not leave the till unattended.", "rule"},
		{"Claims must be submitted within 30 days of the expense.", "recap [] Submit claims; rule"},
		{"The applicant has 14 days to appeal.", "rule"},
		{"Complete Form 27B and return it to the Registrar's Office no later than 1 March.", "[] Complete Form 27B; [] Return * to Registrar's Office; rule"},
		{"Only the Treasurer may sign cheques.", "rule"},
	})
}

func TestDescriptionsAreNoActions(t *testing.T) {
	expect(t, testReader(t).Read, [][2]string{
		{"This procedure describes how invoices are paid.", ""},
		{"The form includes the name and address of the applicant.", ""},
		{"This step is performed by the Data Steward.", ""},
		{"You can find the template in the shared drive.", ""},
		{"What happens to the old forms?", ""},
	})
}

func TestFragmentsAreStepsWhereAStepIsExpected(t *testing.T) {
	expect(t, testReader(t).Step, [][2]string{
		{"Invoice approval", "[] Approve invoice"},
		{"Checking the invoice", "[] Check invoice"},
		{"Preparation of the contract", "[] Prepare contract"},
		{"Issue purchase order", "[] Issue purchase order"},
		{"Contract signed by the director", "[Director] Sign contract"},
		{"Order confirmed", "[] Confirm order"},
		{"Updates records", "[] Update records"},
		{"Hands in the keys at reception", "[] Hand in keys"},
	})
}

func TestRoles(t *testing.T) {
	r := testReader(t)
	for text, want := range map[string]string{
		"Manager's responsibilities": "Manager", "SOUS CHEF": "Sous Chef", "Duties of the Head of Sales": "Head of Sales",
		"Accounts Payable": "Accounts Payable", "HR": "HR", "Hiring manager": "Hiring Manager", "Supervisors": "Supervisor",
		"Receipt and checks": "", "Notify the customer": "", "Approval": "", "Paying the supplier": "",
	} {
		if got := r.Role(text).Name; got != want {
			t.Errorf("Role(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestOppositeConditionsMeet(t *testing.T) {
	r := testReader(t)
	for _, pair := range [][2]string{
		{"the budget is sufficient", "the budget is insufficient"},
		{"the request is approved", "the request is rejected"},
		{"the item is in stock", "the item is out of stock"},
		{"the amount exceeds 500", "the amount is 500 or less"},
		{"there are no errors", "there are errors"},
		{"the test passes", "the test fails"},
		{"the customer pays", "the customer does not pay"},
		{"the form is complete", "the form is not complete"},
	} {
		a, b := r.Read("If " + pair[0] + ", file it.")[0].Condition, r.Read("If " + pair[1] + ", file it.")[0].Condition
		if a == nil || b == nil || a.Predicate != b.Predicate || a.Negative == b.Negative || a.Adverse {
			t.Errorf("%q: %+v and %+v", pair, a, b)
		}
	}
}
